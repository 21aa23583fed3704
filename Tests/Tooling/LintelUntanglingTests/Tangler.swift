import Foundation
import LintelTestKit
import Primitives
import TestSupport

/// Does to a repository what years of hurry do to an app. It edits plain text, so it shares no code with lintel.
struct Tangler {
  let copy: ScratchFolder
  var random: SeededGenerator

  private static let features: String = "Features"

  /// Moves a file of a domain module into a feature, which all who imported the domain then import too.
  mutating func misplaceType(from domain: String) throws {
    let source = "Domains/" + domain
    let path = random.pick(try swiftFiles(in: source).filter { try standsAlone($0, in: source) })
    let feature = random.pick(try featureNames())
    let folder = "\(Self.features)/\(feature)"
    let text = try copy.read(path)
    try copy.remove(path)
    for user in try ["App", "Domains", "Features", "Tests"].flatMap(swiftFiles) where !user.hasPrefix(folder + "/") {
      let lines = try copy.read(user).components(separatedBy: "\n")
      if lines.contains("import " + domain) { try addImport(of: feature, to: user) }
    }
    let newPath = folder + "/" + URL(filePath: path).lastPathComponent
    try copy.write(newPath, text)
    try addImport(of: domain, to: newPath)
  }

  /// Makes two features import each other, for nothing.
  mutating func addUnusedImports() throws {
    let first = random.pick(try featureNames())
    let second = random.pick(try featureNames().filter { $0 != first })
    for (importer, imported) in [(first, second), (second, first)] {
      try addImport(of: imported, to: random.pick(try swiftFiles(in: "\(Self.features)/\(importer)")))
    }
  }

  /// Closes a loop between two core modules that their kind allows, with a type that only a move can free.
  func addLoop() throws {
    try copy.write("Core/CoreNetworking/Patience.swift", "public enum Patience {\n  case short\n}\n")
    try copy.write(
      "Core/CoreHTTP/Deadline.swift",
      "import CoreNetworking\n\nstruct Deadline {\n  let timeout: Patience\n}\n")
  }

  private func addImport(of module: String, to path: String) throws {
    let text = try copy.read(path)
    if !text.contains("import \(module)\n") { try copy.write(path, "import \(module)\n" + text) }
  }

  /// Whether the file has public types, and no other file of its module names one of them.
  private func standsAlone(_ path: String, in folder: String) throws -> Bool {
    let declaration = /(?m)^public (?:struct|enum|protocol) (\w+)/
    let names = try copy.read(path).matches(of: declaration).map { String($0.1) }
    let others = try swiftFiles(in: folder).filter { $0 != path }.map(copy.read).joined()
    return !names.isEmpty && !names.contains(where: others.contains)
  }

  private func featureNames() throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: copy[Self.features]).filter { !$0.hasPrefix(".") }.sorted()
  }

  private func swiftFiles(in folder: String) throws -> [String] {
    let paths = try FileManager.default.subpathsOfDirectory(atPath: copy[folder])
    return paths.filter { $0.hasSuffix(".swift") }.sorted().map { folder + "/" + $0 }
  }
}
