import LintelManifest
import LintelSources
import LintelSupport

/// A file that the editor has open. Its text there counts, saved or not.
struct OpenDocument {
  /// As the editor spells it.
  let uri: String
  /// Absolute, with links followed.
  let path: String
  var version: Int?
  var text: DocumentText

  /// Nil if it is no file.
  init?(_ item: DidOpenParams.Item) {
    guard let given = FileURI.path(of: item.uri).flatMap(Path.normalized) else { return nil }
    // A new file, and even its folder, may not be on the disk yet.
    let existing = Path.ancestors(of: given).first { Files.kind(at: $0) != nil } ?? ""
    path = Path.join(Files.realPath(existing) ?? existing, Path.relative(given, to: existing) ?? "")
    uri = item.uri
    version = item.version
    text = DocumentText(item.text)
  }

  var isSwift: Bool { Language(fileName: path) == .swift }

  /// Whether its unsaved text is checked. A build file counts only once it is saved, since reading one can be slow.
  var isCheckedAsTyped: Bool {
    let name = Path.name(of: path)
    return name == Manifest.fileName || (Language(fileName: name) != nil && !isPackageManifest(name))
  }
}
