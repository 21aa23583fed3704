import LintelTestKit
import TestSupport

extension ScratchFolder {
  /// An app with the folder modules below `App/Parts`, its tests, and the library Kit. No build is known for them.
  ///
  /// - Parameter keys: More top-level keys for modules.yaml.
  static func monolith(_ files: [String: String], keys: String = "") throws -> ScratchFolder {
    let manifest = """
      version: 1
      kinds: {app: {may_depend_on: [core, feature]}, core: {may_depend_on: [core]}, feature: {}, tool: {}}
      discover: [{folders: "App/Parts/{name}"}]
      assign: [{name: "*Feature", kind: feature}, {kind: core}]
      \(keys)
      modules:
        App: {kind: app, type: executable, path: App, tests: AppTests, dependencies: [Kit]}
        Kit: {kind: core, path: Modules/Kit}

      """
    let base = [
      "modules.yaml": manifest,
      "App/Root.swift": "import Kit\nlet tool = Tool()\n",
      "AppTests/Empty.swift": "",
      "Modules/Kit/Tool.swift": "public struct Tool { public init() {} }\n",
    ]
    return try ScratchFolder(files: base.merging(files) { $1 })
  }

  /// What `lintel extract` says when it refuses. It throws if the command does not exit with 2, or changes a file.
  func refusal(ofExtracting arguments: [String]) throws -> Outcome {
    let before = try snapshot()
    let run = lintel(["extract"] + arguments)
    guard run.status == 2, try snapshot() == before else { throw run }
    return run
  }
}
