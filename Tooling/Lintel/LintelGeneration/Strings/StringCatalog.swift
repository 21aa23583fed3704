import LintelFiles
import LintelManifest
import LintelSupport

/// A module's `Localizable.xcstrings`, in the languages that modules.yaml lists.
package struct StringCatalog: Sendable {
  static let fileName: String = "Localizable.xcstrings"

  package let path: String
  package let module: Module
  let languages: LanguageList
  private let input: GeneratorInput

  /// Transforms the catalog of each module that passes the test, or none if strings are not generated.
  ///
  /// It throws the mistakes of all catalogs together.
  package static func mapAll<Output: Sendable>(
    in input: GeneratorInput,
    where isWanted: (Module) -> Bool = { _ in true },
    _ transform: @Sendable (StringCatalog) throws -> Output
  ) throws -> [Output] {
    guard let tags = input.manifest.generation.strings?.languages else { return [] }
    let languages = LanguageList(tags)
    let log = FailureLog()
    var catalogs: [StringCatalog] = []
    for path in input.paths(named: { $0 == fileName }) {
      log.attempt { try requireModuleFolder(around: path, in: input.manifest) }
      guard let module = input.manifest.module(holding: path), isWanted(module) else { continue }
      if let other = catalogs.first(where: { $0.module === module }) {
        log.add(other.failure(forSecondCatalogAt: path))
      }
      catalogs.append(StringCatalog(path: path, module: module, languages: languages, input: input))
    }
    let outputs = log.attempt { try catalogs.parallelMapReportingAll(transform) }
    try log.throwIfAny()
    return outputs ?? []
  }

  /// Reads the file and transforms each entry. Only the results are kept, since entries take many times the file's size.
  ///
  /// The results are sorted by key, so that reordering the catalog changes no Swift.
  func mapEntries<Output: Sendable>(
    _ transform: @Sendable (CatalogEntry) -> Output
  ) throws -> [Output] {
    let log = FailureLog()
    var outputs: [(key: String, output: Output)] = []
    let document = log.attempt {
      try Node.parseJSON(input.index.bytes(of: path), file: path, streaming: "strings") { pairs in
        let batch = log.attempt {
          try pairs.parallelMapReportingAll { pair in
            (key: pair.key, output: transform(try CatalogEntry(pair, languages: languages)))
          }
        }
        outputs += batch ?? []
      }
    }
    // After one of these mistakes, those in the entries would mislead.
    if let document {
      try Self.requireKnownVersion(of: document)
      try requireSourceLanguage(of: document)
      _ = try document.member("strings").objectMembers()
    }
    try log.throwIfAny()
    outputs.sort { $0.key.utf8.lexicographicallyPrecedes($1.key.utf8) }
    return outputs.map(\.output)
  }

  private func failure(forSecondCatalogAt second: String) -> Failure {
    Failure(
      "\(module.name) already has a catalog, \(path)",
      remedy: "Merge the two, or list one under the module's 'exclude'.",
      at: Location(second))
  }

  /// A catalog that is in no module would get no accessors and no findings, and no one would be told.
  private static func requireModuleFolder(
    around path: String, in manifest: Manifest
  ) throws {
    let folders = manifest.targets.flatMap { [$0.path, $0.tests?.path ?? $0.path] }
    guard !folders.contains(where: { Path.isInside(path, $0) }) else { return }
    throw Failure(
      "this catalog is in the folder of no module",
      remedy: "Give its module a 'path' that holds it, with 'sources' for the code, or list it under 'exclude'.",
      at: Location(path))
  }

  private func requireSourceLanguage(of document: Node) throws {
    let source = try document.member("sourceLanguage")
    let spelling = try source.string()
    guard languages.index(of: spelling) == 0 else {
      throw Failure(
        "the source language is '\(spelling)' here, but modules.yaml lists '\(languages.all[0].tag)' first",
        remedy: "Put the source language first in 'languages', or change it here.",
        at: source.location)
    }
  }

  private static func requireKnownVersion(of document: Node) throws {
    guard let version = document["version"] else { return }
    let text = try version.string()
    guard text.split(separator: ".").first == "1" else {
      throw Failure(
        "lintel reads string catalogs of version 1, and this is version \(text)",
        remedy: "Update lintel.",
        at: version.location)
    }
  }
}

/// A translation, or some of its plural forms, that a catalog lacks.
package struct TranslationGap: Sendable {
  package let key: String
  package let language: String
  package let location: Location
  /// Empty when the whole translation is missing.
  package let pluralForms: [String]
}

extension StringCatalog {
  package func gaps() throws -> [TranslationGap] {
    try mapEntries { $0.gaps }.flatMap(\.self)
  }
}
