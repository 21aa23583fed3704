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
      let current = try replaceableText(of: file.path, in: root)
      let isUpToDate = current.lines.text.utf8.elementsEqual(text.lines.text.utf8)
      guard !isUpToDate else { continue }
      try write(file.path, bytes: Array(text.utf8))
    }
    return files.flatMap(\.notes).unique()
  }

  /// What a generated file holds now. It throws if a person wrote that.
  private func replaceableText(
    of path: String, in root: String
  ) throws -> String {
    let absolutePath = Path.join(root, path)
    guard Files.exists(absolutePath) else { return "" }
    let bytes = try Files.read(absolutePath, shownAs: path, limit: Limits.generatedBytes)
    let text = String(decoding: bytes, as: UTF8.self)
    let isGenerated = GeneratedMarker.isInHeader(of: bytes) || text.contains("lintel sync")
    guard isGenerated || text.contains("<<<<<<<") || text.trimmed.isEmpty else {
      throw Failure(
        "\(path) was not written by lintel, and would be lost",
        remedy: "Delete it to have it generated, or take it out of 'generate' in modules.yaml.")
    }
    return text
  }
}
