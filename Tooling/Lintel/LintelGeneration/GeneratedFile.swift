import LintelBazel
import LintelFiles
import LintelManifest
import LintelSupport

/// A file that `lintel sync` writes.
package struct GeneratedFile: Sendable {
  /// The sentence near the top of each file that is written from modules.yaml.
  package static let notice: String = notice(from: Manifest.fileName)

  private static let generators: [any Generator] = [
    StringsGenerator(),
    OpenAPIGenerator(),
    BrandGenerator(),
    TokensGenerator(),
    ProductListGenerator(),
    BazelGenerator(),
  ]

  package let path: String
  /// Nil for a file that must be deleted, because what it was written from is gone.
  package let text: String?
  /// The paths of the files that it is written from, besides modules.yaml. Package.swift excludes them.
  package let sources: [String]
  /// The generator's notes about those sources, for `sync` to print.
  package let notes: [String]

  init(
    path: String,
    text: String?,
    sources: [String] = [],
    notes: [String] = []
  ) {
    self.path = path
    self.text = text
    self.sources = sources
    self.notes = notes
  }

  /// Every file that the manifest asks for.
  ///
  /// - Parameter input: It is evaluated only if a generator is on, since making it walks the repository.
  package static func all(
    for manifest: Manifest,
    in root: String,
    input: @autoclosure () throws -> GeneratorInput
  ) throws -> [GeneratedFile] {
    let generation = manifest.generation
    let enabled = generators.filter { $0.isEnabled(in: generation) }
    let selectable = generation.features.flatMap { $0.isSelectable ? $0 : nil }
    var code: [GeneratedFile] = []
    var selection: FeatureSelection?
    if !enabled.isEmpty || selectable != nil {
      let input = try input()
      code = try enabled.mapReportingAll { try $0.files(from: input) }.flatMap(\.self)
      selection = try selectable.map { try FeatureSelection($0, in: input) }
    }
    var files: [GeneratedFile] = []
    if let package = generation.package {
      let written = code.filter { $0.text != nil }.map(\.path)
      let buildFiles = written.filter { Path.name(of: $0) == BazelExport.buildFileName }
      let packageFile = PackageFile(
        package,
        manifest,
        excluding: code.flatMap(\.sources),
        buildFiles: buildFiles,
        selection: selection)
      files.append(GeneratedFile(path: "Package.swift", text: try packageFile.text))
    }
    if let features = generation.features {
      let text = FeatureListFile.text(features, in: manifest)
      files.append(GeneratedFile(path: features.file, text: text))
    }
    if let settings = generation.codeowners {
      files.append(try CodeOwners(settings, for: manifest, in: root).file())
    }
    for file in files + code { try file.requireReadableSize() }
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
    return text.firstDifferentLine(in: try currentBytes(in: root))
  }

  /// What the file holds on the disk.
  func currentBytes(in root: String) throws -> [UInt8] {
    try Files.read(Path.join(root, path), shownAs: path, limit: Limits.generatedBytes)
  }

  /// Throws if `check` would refuse to read the file once it is written.
  private func requireReadableSize() throws {
    let limit = path.hasSuffix(".swift") ? Limits.bytes(ofSource: path) : Limits.generatedBytes
    guard let size = text?.utf8.count, size > limit else { return }
    throw Failure(
      "\(path) would have \(size) bytes, over the limit of \(limit >> 20) MiB",
      remedy: "Split what it is written from among several modules.",
      at: Location(sources.first ?? Manifest.fileName))
  }
}

extension String {
  /// The first line on which a file's content differs from this text, or nil if only line endings or the encoding do.
  ///
  /// It compares bytes and copies none, since a generated file may have millions of lines.
  func firstDifferentLine(in content: [UInt8]) -> Int? {
    let encoding = TextFile.Encoding(of: content)
    let bytes = encoding == .utf8 ? content : encoding.utf8(from: content)
    let newline = UInt8(ascii: "\n")
    var offset = 0
    var line = 1
    for wanted in utf8 {
      guard offset < bytes.count else { return line }
      if wanted == newline, bytes[offset...].starts(with: "\r\n".utf8) { offset += 1 }
      guard bytes[offset] == wanted else { return line }
      if wanted == newline { line += 1 }
      offset += 1
    }
    return offset == bytes.count ? nil : line
  }
}
