import LintelManifest
import LintelSupport

/// A folder with a modules.yaml that agrees with the disk.
package struct Repository: Sendable {
  /// The absolute path, with links followed.
  package let root: String
  package let file: TextFile
  package let manifest: Manifest

  package init(root: String, vocabulary: RuleVocabulary) throws {
    let file = try TextFile(reading: Manifest.fileName, in: root)
    self.init(root: root, file: file, manifest: try Manifest(parsing: file.text, vocabulary: vocabulary))
    try manifest.validatePaths(in: root)
  }

  package init(root: String, file: TextFile, manifest: Manifest) {
    self.root = root
    self.file = file
    self.manifest = manifest
  }

  /// The nearest folder, at or above this one, that has a modules.yaml.
  package static func findRoot(from folder: String) -> String? {
    Path.lineage(of: folder).first { Files.exists(Path.join($0, Manifest.fileName)) }
  }

  package var editor: ManifestEditor { ManifestEditor(file: file, manifest: manifest) }
}
