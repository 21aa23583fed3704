import Foundation
import LintelTestKit
import Primitives
import TestSupport

/// Adds misplaced types, unused imports and a cycle to a repository.
/// It edits plain text, so it shares no code with lintel.
struct Tangler {
  let copy: ScratchFolder
  var random: SeededGenerator

  private static let features: String = "Features"

  /// Moves a file of a domain module into a feature, which all who imported the domain then import too.
  mutating func misplaceType(from domain: String) throws {
    let source = "Domains/" + domain
    let movable = try swiftFiles(in: source).filter { try standsAlone($0, in: source) }
    let path = random.pick(movable)
    let feature = random.pick(try featureNames())
    let folder = "\(Self.features)/\(feature)"
    let text = try copy.read(path)
    try copy.remove(path)
    let allFiles = try ["App", "Domains", "Features", "Tests"].flatMap(swiftFiles)
    for user in allFiles where !user.hasPrefix(folder + "/") {
      let lines = try copy.read(user).components(separatedBy: "\n")
      if lines.contains("import " + domain) { try addImport(of: feature, to: user) }
    }
    let newPath = folder + "/" + URL(filePath: path).lastPathComponent
    try copy.write(newPath, text)
    try addImport(of: domain, to: newPath)
  }

  /// Makes two features import each other, though neither uses the other.
  mutating func addUnusedImports() throws {
    let first = random.pick(try featureNames())
    let second = random.pick(try featureNames().filter { $0 != first })
    for (importer, imported) in [(first, second), (second, first)] {
      let files = try swiftFiles(in: "\(Self.features)/\(importer)")
      try addImport(of: imported, to: random.pick(files))
    }
  }

  /// Adds a cycle between two core modules whose kind allows each edge. Only moving a type can break it.
  func addLoop() throws {
    let patience = "public enum Patience {\n  case short\n}\n"
    try copy.write("Core/CoreNetworking/Patience.swift", patience)
    try copy.write(
      "Core/CoreHTTP/Deadline.swift",
      "import CoreNetworking\n\nstruct Deadline {\n  let timeout: Patience\n}\n")
  }

  private func addImport(of module: String, to path: String) throws {
    let text = try copy.read(path)
    if !text.contains("import \(module)\n") {
      try copy.write(path, "import \(module)\n" + text)
    }
  }

  /// Whether the file has public types, and no other file of its module names one of them.
  private func standsAlone(_ path: String, in folder: String) throws -> Bool {
    let declaration = /(?m)^public (?:struct|enum|protocol) (\w+)/
    let names = try copy.read(path).matches(of: declaration).map { String($0.1) }
    let otherFiles = try swiftFiles(in: folder).filter { $0 != path }
    let others = try otherFiles.map(copy.read).joined()
    return !names.isEmpty && !names.contains(where: others.contains)
  }

  private func featureNames() throws -> [String] {
    let names = try FileManager.default.contentsOfDirectory(atPath: copy[Self.features])
    return names.filter { !$0.hasPrefix(".") }.sorted()
  }

  private func swiftFiles(in folder: String) throws -> [String] {
    let paths = try FileManager.default.subpathsOfDirectory(atPath: copy[folder])
    let sources = paths.filter { $0.hasSuffix(".swift") }
    return sources.sorted().map { folder + "/" + $0 }
  }
}
