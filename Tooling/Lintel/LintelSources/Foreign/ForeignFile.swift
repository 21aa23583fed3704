import LintelSupport
import LintelSyntax

/// A file that is not Swift, and that may name Swift declarations.
package final class ForeignFile: Sendable {
  /// The path from the repository's root.
  package let path: String
  package let format: ForeignFormat
  package let mentions: [ForeignMention]
  /// The modules whose generated `-Swift.h` header it imports itself. A header that it includes may import more.
  package let swiftHeaders: [String]
  private let root: String

  init(reading path: String, as format: ForeignFormat, in root: String) throws {
    self.path = path
    self.format = format
    self.root = root
    let text = try Self.text(of: path, in: root)
    let decoded = text.decodingBinaryPropertyList
    let scan = (decoded ?? text).foreignNames(as: decoded == nil ? format : .propertyList)
    mentions = scan.mentions
    swiftHeaders = scan.swiftHeaders
  }

  /// Where one of its mentions is, and the word as it is written there. This reads the file again.
  package func locate(_ mention: ForeignMention) throws -> (word: String, location: Location) {
    let stored = try Self.text(of: path, in: root)
    let decoded = stored.decodingBinaryPropertyList
    let text = decoded ?? stored
    // The file may have been saved since it was scanned.
    let range = mention.range.clamped(to: 0..<text.count)
    guard decoded == nil else { return (text.text(range), Location(path)) }
    let position = text.positions(of: [range.lowerBound])[0]
    return (text.text(range), Location(path, line: position.line, column: position.column))
  }

  private static func text(of path: String, in root: String) throws -> SourceText {
    try SourceText(reading: path, in: root, limit: Limits.generatedBytes)
  }
}

extension ForeignFormat {
  private static let byExtension: [String: ForeignFormat] = [
    "h": .cFamily, "m": .cFamily, "mm": .cFamily, "c": .cFamily, "cc": .cFamily, "cpp": .cFamily, "cxx": .cFamily,
    "hh": .cFamily, "hpp": .cFamily, "hxx": .cFamily, "pch": .cFamily, "inc": .cFamily, "inl": .cFamily,
    "storyboard": .interface, "xib": .interface, "nib": .interface,
    "plist": .propertyList, "intentdefinition": .propertyList, "sks": .propertyList, "scn": .propertyList,
    "scnp": .propertyList, "scriptSuite": .propertyList,
    "sdef": .scriptingDefinition, "xcconfig": .configuration,
    "yml": .project, "yaml": .project, "podspec": .project, "bzl": .project, "bazel": .project,
  ]

  private static let byName: [String: ForeignFormat] = [
    "contents": .model, "elements": .model, "xcmapping.xml": .model,
    "project.pbxproj": .project, "project.xcproj": .project, "project.json": .project, "Project.swift": .project,
    "BUILD": .project,
  ]

  /// The format of a file with this name, or nil if it names no Swift declaration.
  init?(fileName name: String) {
    guard let format = Self.byExtension[Path.fileExtension(of: name)] ?? Self.byName[name] else { return nil }
    self = format
  }
}
