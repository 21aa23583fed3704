import LintelManifest
import LintelSources
import LintelSupport

/// A file that the editor has open. The editor's text replaces the file's, whether it is saved or not.
struct OpenDocument {
  /// The URI exactly as the editor sent it.
  let uri: String
  /// The absolute path, with symbolic links resolved.
  let path: String
  var version: Int?
  var text: DocumentText

  /// Returns nil if the URI does not name a file.
  init?(_ item: DidOpenParams.Item) {
    let filePath = FileURI.path(of: item.uri)
    guard let given = filePath.flatMap(Path.normalized) else { return nil }
    // A new file, and even its folder, may not be on the disk yet.
    let existing = Path.ancestors(of: given).first { Files.kind(at: $0) != nil } ?? ""
    let missing = Path.relative(given, to: existing) ?? ""
    path = Path.join(Files.realPath(existing) ?? existing, missing)
    uri = item.uri
    version = item.version
    text = DocumentText(item.text)
  }

  var isSwift: Bool { Language(fileName: path) == .swift }

  /// Whether its unsaved text is checked. A build file counts only once it is saved, since reading one can be slow.
  var isCheckedAsTyped: Bool {
    let name = Path.name(of: path)
    if name == Manifest.fileName { return true }
    return Language(fileName: name) != nil && !isPackageManifest(name)
  }
}
