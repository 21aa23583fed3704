import LintelSupport

/// An app of one target, whose folders are modules. With 300 folders of 10 topics it has a million lines.
///
/// A fifth of the folders are libraries, which use each other in a chain. The rest are features, which use libraries.
/// Some features also use another feature, which is forbidden, or the host. Every folder has a little dead code.
struct GeneratedMonolith {
  let folders: [MonolithFolder]

  init(folderCount: Int, topicCount: Int) {
    var libraries: [MonolithFolder] = []
    for number in 0..<folderCount / 5 {
      let used = libraries.isEmpty ? [] : [number - 1, number / 2].unique().map { libraries[$0].name }
      libraries.append(MonolithFolder(name: "Core\(number)", group: "Core", topicCount: topicCount, libraries: used))
    }
    let features = (0..<folderCount - libraries.count).map { number in
      let used = [0, 11, 23].map { libraries[(number * 7 + $0) % libraries.count].name }
      var feature = MonolithFolder(
        name: "Feature\(number)", group: "Features", topicCount: topicCount, libraries: used.unique())
      if number % 4 == 1 { feature.borrowedFeature = "Feature\(number / 2)" }
      feature.usesHost = number % 3 == 0
      return feature
    }
    folders = libraries + features
  }

  /// Writes the app, and returns how many lines of Swift it has.
  @discardableResult
  func write(to root: String) throws -> Int {
    try createFiles(["modules.yaml": Self.manifest, "project.yml": Self.spec], in: root)
    var lineCount = 0
    func write(_ files: [String: String]) throws {
      try createFiles(files, in: root)
      for text in files.values { lineCount += text.utf8.count { $0 == UInt8(ascii: "\n") } }
    }
    try write(hostFiles)
    for folder in folders { try write(folder.files()) }
    return lineCount
  }

  private static let manifest: String = """
    version: 1
    discover:
      - xcodegen: project.yml
      - {folders: "App/Core/{name}"}
      - {folders: "App/Features/{name}"}
    assign:
      - {name: App, kind: app}
      - {name: "Core*", kind: library}
      - {kind: feature}
    kinds:
      app: {may_depend_on: [feature, library]}
      feature: {may_depend_on: [library]}
      library: {may_depend_on: [library]}

    """

  private static let spec: String = """
    name: Bank
    targets:
      App: {type: application, platform: iOS, sources: [App]}

    """

  private var hostFiles: [String: String] {
    let entries = folders.map { "      \($0.name)Coordinator()," }
    let root = """
      import Foundation

      @main
      struct BankApp {
        static func main() {
          let coordinators: [any Coordinator] = [
      \(entries.joined(separator: "\n"))
          ]
          for coordinator in coordinators {
            print(coordinator.start().joined(separator: ", "))
          }
        }
      }

      """
    let session = """
      import Foundation

      struct AppSession {
        static let current = AppSession(userName: "Ada")

        let userName: String
      }

      """
    return ["App/BankApp.swift": root, "App/AppSession.swift": session]
  }
}
