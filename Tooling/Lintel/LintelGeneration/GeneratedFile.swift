import LintelManifest
import LintelSupport

/// A file that `lintel sync` writes from modules.yaml.
package struct GeneratedFile: Sendable {
  /// Stands near the top of each such file. `sync` replaces no file that lacks it.
  package static let notice: String = "Written by `lintel sync` from modules.yaml. Change that file, not this one."

  package let path: String
  package let text: String

  package static func all(for manifest: Manifest) throws -> [GeneratedFile] {
    let generation = manifest.generation
    return [
      try generation.package.map { GeneratedFile(path: "Package.swift", text: try PackageFile($0, manifest).text) },
      generation.features.map { GeneratedFile(path: $0.file, text: featureList($0, manifest)) },
      try generation.codeowners.map { GeneratedFile(path: $0, text: try CodeOwners.text(for: manifest)) },
    ].compactMap { $0 }
  }

  /// The first line on which the file on disk differs, or nil when it is up to date. Line endings do not count.
  package func firstStaleLine(in root: String) throws -> Int? {
    guard Files.exists(Path.join(root, path)) else { return 1 }
    let current = try TextFile(reading: path, in: root).text
    if current.utf8.elementsEqual(text.utf8) { return nil }
    return zip(current.lines, text.lines).prefix(while: ==).count + 1
  }

  /// The app declares `Wiring` and `FeatureList`, and each feature's wiring file adds its `make…` method.
  private static func featureList(_ features: Generation.Features, _ manifest: Manifest) -> String {
    let calls = manifest.modules.filter { $0.kind === features.kind && $0.type == .library }
      .map { "make\(features.kind.scaffold.shortName(of: $0.importName))()" }
    return """
      // \(notice)

      extension Wiring {
        /// Every feature, in the order of modules.yaml.
        var features: FeatureList {
          \(SwiftSource.array(calls, indent: "    ", fitting: 0))
        }
      }

      """
  }
}

extension ChangeSet {
  /// Plans to bring every generated file up to date.
  package mutating func sync(_ manifest: Manifest, in root: String) throws {
    for file in try GeneratedFile.all(for: manifest) {
      let path = Path.join(root, file.path)
      let current = Files.exists(path) ? String(decoding: try Files.read(path, shownAs: file.path), as: UTF8.self) : ""
      guard current.trimmed.isEmpty || current.contains("lintel sync") || current.contains("<<<<<<<") else {
        throw Failure(
          "\(file.path) was not written by lintel, and would be lost",
          remedy: "Delete it to have it generated, or take it out of 'generate' in modules.yaml.")
      }
      if current.lines != file.text.lines { try write(file.path, bytes: Array(file.text.utf8)) }
    }
  }
}
