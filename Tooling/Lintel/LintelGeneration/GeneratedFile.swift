import LintelBazel
import LintelFiles
import LintelManifest
import LintelSupport

/// A file that `lintel sync` writes.
package struct GeneratedFile: Sendable {
  /// Stands near the top of each file that is written from modules.yaml.
  package static let notice: String = notice(from: Manifest.fileName)

  private static let generators: [any Generator] = [
    StringsGenerator(), OpenAPIGenerator(), BrandGenerator(), TokensGenerator(), ProductListGenerator(),
    BazelGenerator(),
  ]

  package let path: String
  /// Nil for a file that must be deleted, because what it was written from is gone.
  package let text: String?
  /// The paths of the files that it is written from, besides modules.yaml. Package.swift excludes them.
  package let sources: [String]
  /// What its generator has to say about those, for `sync` to print.
  package let notes: [String]

  init(path: String, text: String?, sources: [String] = [], notes: [String] = []) {
    self.path = path
    self.text = text
    self.sources = sources
    self.notes = notes
  }

  /// Every file that the manifest asks for.
  ///
  /// - Parameter input: Is evaluated only if a generator is on, since it takes a walk of the repository.
  package static func all(
    for manifest: Manifest, in root: String, input: @autoclosure () throws -> GeneratorInput
  ) throws -> [GeneratedFile] {
    let generation = manifest.generation
    let enabled = generators.filter { $0.isEnabled(in: generation) }
    let selectable = generation.features.flatMap { $0.isSelectable ? $0 : nil }
    var code: [GeneratedFile] = []
    var selection: FeatureSelection?
    if !enabled.isEmpty || selectable != nil {
      let input = try input()
      code = try enabled.flatMap { try $0.files(from: input) }
      selection = try selectable.map { try FeatureSelection($0, in: input) }
    }
    var files: [GeneratedFile] = []
    if let package = generation.package {
      let buildFiles = code.filter { $0.text != nil && Path.name(of: $0.path) == BazelExport.buildFileName }.map(\.path)
      let text = try PackageFile(
        package, manifest, excluding: code.flatMap(\.sources), buildFiles: buildFiles, selection: selection
      ).text
      files.append(GeneratedFile(path: "Package.swift", text: text))
    }
    if let features = generation.features {
      files.append(GeneratedFile(path: features.file, text: FeatureListFile.text(features, in: manifest)))
    }
    if let settings = generation.codeowners {
      files.append(try CodeOwners(settings, for: manifest, in: root).file())
    }
    return files + code
  }

  /// The first lines of generated Swift. The formatter skips such a file, whatever style a repository has set.
  static func swiftHeader(from source: String) -> String {
    "// swift-format-ignore-file\n// \(notice(from: source.printable))\n"
  }

  static func swiftHeader(fromSeveral sources: String) -> String {
    "// swift-format-ignore-file\n// \(notice(fromSeveral: sources))\n"
  }

  static func notice(fromSeveral sources: String) -> String {
    "\(GeneratedMarker.sync) from \(sources). Change those files, not this one."
  }

  private static func notice(from source: String) -> String {
    "\(GeneratedMarker.sync) from \(source). Change that file, not this one."
  }

  /// The first line on which the file on disk differs, or nil when it is up to date. Line endings do not count.
  package func firstStaleLine(in root: String) throws -> Int? {
    guard let text, Files.exists(Path.join(root, path)) else { return 1 }
    let current = try TextFile(reading: path, in: root, limit: Limits.generatedBytes).text
    if current.utf8.elementsEqual(text.utf8) { return nil }
    return zip(current.lines, text.lines).prefix(while: ==).count + 1
  }
}

extension ChangeSet {
  /// Plans to bring every generated file up to date, with the changes that are planned so far.
  ///
  /// - Returns: The generators' notes.
  @discardableResult
  package mutating func sync(_ manifest: Manifest, in root: String) throws -> [String] {
    let planned = changes
    let files = try GeneratedFile.all(
      for: manifest, in: root,
      input: GeneratorInput(
        manifest: manifest, index: FileIndex(root: root, excluding: manifest.exclude), planned: planned))
    return try write(files, in: root)
  }

  /// Plans to write or delete those of the files that differ from the disk, and returns their notes.
  mutating func write(_ files: [GeneratedFile], in root: String) throws -> [String] {
    for file in files {
      guard let text = file.text else {
        delete(file.path)
        continue
      }
      let current = try replaceableText(of: file.path, in: root)
      guard !current.lines.text.utf8.elementsEqual(text.lines.text.utf8) else { continue }
      try write(file.path, bytes: Array(text.utf8))
    }
    return files.flatMap(\.notes).unique()
  }

  /// What a generated file holds now. It throws if a person wrote that.
  private func replaceableText(of path: String, in root: String) throws -> String {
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
