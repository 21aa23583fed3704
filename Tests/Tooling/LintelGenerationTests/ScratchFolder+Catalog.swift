import Foundation
import LintelTestKit
import TestSupport

/// The JSON of a catalog's parts, as Xcode writes it.
enum CatalogJSON {
  static func unit(
    _ value: String,
    state: String = "translated"
  ) -> [String: Any] {
    ["stringUnit": ["state": state, "value": value]]
  }

  static func variations(
    _ kind: String,
    _ texts: [String: String]
  ) -> [String: Any] {
    ["variations": [kind: texts.mapValues { unit($0) }]]
  }

  static func entry(_ localizations: [String: [String: Any]]) -> [String: Any] {
    ["localizations": localizations]
  }

  static func entry(_ texts: [String: String]) -> [String: Any] {
    entry(texts.mapValues { unit($0) })
  }

  static func document(_ entries: [String: [String: Any]]) throws -> String {
    let catalog: [String: Any] = [
      "sourceLanguage": "en",
      "strings": entries,
      "version": "1.0",
    ]
    let options: JSONSerialization.WritingOptions = [.prettyPrinted, .sortedKeys]
    let data = try JSONSerialization.data(withJSONObject: catalog, options: options)
    return String(decoding: data, as: UTF8.self)
  }
}

extension ScratchFolder {
  static let catalogPath: String = "Cards/Localizable.xcstrings"
  static let accessorsPath: String = "Cards/Localizable.generated.swift"

  /// A repository whose module Cards has this catalog.
  static func repository(
    languages: String,
    catalog: String,
    rules: String = ""
  ) throws -> ScratchFolder {
    let manifest = """
      version: 1
      generate:
        strings: {languages: [\(languages)]}
      kinds:
        feature: {rules: [\(rules)], template: Template}
      modules:
        Cards: {kind: feature, path: Cards}

      """
    return try ScratchFolder(files: [
      "modules.yaml": manifest,
      catalogPath: catalog,
      "Cards/Card.swift": "struct Card {}\n",
      "Template/Localizable.xcstrings.template": try CatalogJSON.document(["{{Title}}": [:]]),
    ])
  }

  /// Syncs, compiles the accessors with this program and nothing else, and returns the lines that it prints.
  func output(of program: String) throws -> [String] {
    try lintel("sync").checked()
    try write("main.swift", "import Foundation\n" + program)
    let sources = [self[Self.accessorsPath], self["main.swift"]]
    let compiler = ["swiftc", "-swift-version", "6", "-warnings-as-errors"]
    try Program.run(compiler + ["-o", self["program"]] + sources).checked()
    try Program.run(["swift", "format", "lint", "--strict", sources[0]]).checked()
    return try Program.run([self["program"]]).checked().lines
  }
}
