import Foundation
import LintelManifest
import LintelRules
import LintelSources
import LintelTestKit
import TestSupport

/// Some of this project's modules as the folders of one target, with no imports or access words between them.
struct FlattenedProject {
  let repo: ScratchFolder
  /// For each module, the others that it depended on.
  private(set) var dependencies: [String: Set<String>] = [:]
  /// How often the modules had `public`, `package` or `open`.
  private(set) var accessWordCount: Int = 0
  private let names: [String]

  /// The tests of a module come along if they need no other module.
  ///
  /// - Parameter isPackage: Whether lintel generates a Package.swift, so that new modules can use `package` access.
  init(_ names: [String], isPackage: Bool) throws {
    self.names = names
    let package = "generate: {package: {name: Flat, platforms: {macOS: '15.0'}, warnings_as_errors: true}}"
    repo = try ScratchFolder(files: [
      ".gitignore": ".build\n",
      "Sources/Flat/Root.swift": "enum Root {}\n",
      "modules.yaml": """
      version: 1
      \(isPackage ? package : "")
      kinds: {host: {may_depend_on: [part]}, part: {may_depend_on: [part]}}
      discover: [{folders: "Sources/Flat/{name}"}]
      assign: [{kind: part}]
      modules:
        Flat: {kind: host, path: Sources/Flat, tests: Tests/FlatTests}

      """,
    ])
    let manifest = try Repository(root: Project.root, vocabulary: Catalog.vocabulary).manifest
    for module in try names.map(manifest.requireModule) {
      dependencies[module.name] = Set(module.dependencies.map { manifest.modules[$0.module].name })
      for (path, text) in try Self.sources(in: Project.root + "/" + module.path) {
        accessWordCount += Self.accessWords(in: text).count
        // The files of one target cannot share a name.
        let name = module.name + "-" + path.replacing("/", with: "-")
        try repo.write("Sources/Flat/\(module.name)/\(name)", flattened(text))
      }
      guard let tests = module.tests, module.testDependencies.isEmpty else { continue }
      for (path, text) in try Self.sources(in: Project.root + "/" + tests.path) {
        try repo.write("Tests/FlatTests/\(path)", "@testable import Flat\n" + flattened(text))
      }
    }
    if isPackage { try repo.lintel("sync").checked() }
  }

  /// The text of each Swift file below a folder, by its path from there.
  static func sources(in folder: String) throws -> [String: String] {
    let paths = try FileManager.default.subpathsOfDirectory(atPath: folder).filter { $0.hasSuffix(".swift") }
    let texts = try paths.map { try String(contentsOfFile: folder + "/" + $0, encoding: .utf8) }
    return Dictionary(uniqueKeysWithValues: zip(paths, texts))
  }

  /// Each `public`, `package` and `open` that starts a line or follows an attribute, with the space after it.
  static func accessWords(in text: String) -> [NSRange] {
    let pattern = try? NSRegularExpression(pattern: #"(?m)^ *(?:@\S+ )*((?:public|package|open) )(?=\w)"#)
    let matches = pattern?.matches(in: text, range: NSRange(text.startIndex..., in: text))
    return matches?.map { $0.range(at: 1) } ?? []
  }

  private func flattened(_ text: String) -> String {
    let plain = NSMutableString(string: text)
    for range in Self.accessWords(in: text).reversed() { plain.deleteCharacters(in: range) }
    let lines = String(plain).components(separatedBy: "\n").filter { line in
      !line.hasPrefix("import ") || !names.contains(String(line.dropFirst("import ".count)))
    }
    return lines.joined(separator: "\n")
  }
}
