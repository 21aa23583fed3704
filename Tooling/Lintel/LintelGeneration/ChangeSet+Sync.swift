import LintelFiles
import LintelManifest
import LintelSupport

extension ChangeSet {
  /// Plans to bring every generated file up to date, with the changes that are planned so far.
  ///
  /// - Returns: The generators' notes.
  @discardableResult
  package mutating func sync(
    _ manifest: Manifest, in root: String
  ) throws -> [String] {
    let planned = changes
    let files = try GeneratedFile.all(
      for: manifest, in: root,
      input: GeneratorInput(
        manifest: manifest,
        index: FileIndex(root: root, excluding: manifest.exclude),
        planned: planned))
    return try write(files, in: root)
  }

  /// Plans to write or delete those of the files that differ from the disk, and returns their notes.
  mutating func write(
    _ files: [GeneratedFile], in root: String
  ) throws -> [String] {
    for file in files {
      guard let text = file.text else {
        try delete(file.path)
        continue
      }
      guard try !Self.isUpToDate(file, with: text, in: root) else { continue }
      try write(file.path, bytes: Array(text.utf8))
    }
    return files.flatMap(\.notes).unique()
  }

  /// Whether the file on the disk has this text. It throws if a person wrote that file.
  private static func isUpToDate(
    _ file: GeneratedFile,
    with text: String,
    in root: String
  ) throws -> Bool {
    guard Files.exists(Path.join(root, file.path)) else { return false }
    let bytes = try file.currentBytes(in: root)
    guard isReplaceable(bytes) else {
      throw Failure(
        "\(file.path) was not written by lintel, and would be lost",
        remedy: "Delete it to have it generated, or take it out of 'generate' in modules.yaml.")
    }
    return text.firstDifferentLine(in: bytes) == nil
  }

  private static func isReplaceable(_ bytes: [UInt8]) -> Bool {
    if GeneratedMarker.isInHeader(of: bytes) { return true }
    let text = String(decoding: bytes, as: UTF8.self)
    return text.contains("lintel sync") || text.contains("<<<<<<<") || text.trimmed.isEmpty
  }
}
