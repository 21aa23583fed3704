import LintelManifest
import LintelSupport

/// A module's `Localizable.xcstrings`, in the languages that modules.yaml lists.
package struct StringCatalog: Sendable {
  static let fileName: String = "Localizable.xcstrings"

  package let path: String
  package let module: Module
  /// The languages of modules.yaml. The first is the source language.
  let languages: [LanguageTag]
  /// The entries are sorted by key, so that reordering the catalog changes no Swift.
  let entries: [CatalogEntry]

  /// The catalog of each module that passes the test, or none if strings are not generated.
  package static func all(
    in input: GeneratorInput, where isWanted: (Module) -> Bool = { _ in true }
  ) throws -> [StringCatalog] {
    guard let languages = input.manifest.generation.strings?.languages else { return [] }
    var found: [(path: String, module: Module)] = []
    for path in input.paths(named: { $0 == fileName }) {
      try requireModuleFolder(around: path, in: input.manifest)
      guard let module = input.manifest.module(holding: path) else { continue }
      guard isWanted(module) else { continue }
      if let other = found.first(where: { $0.module === module }) {
        throw Failure(
          "\(module.name) already has a catalog, \(other.path)",
          remedy: "Merge the two, or list one under the module's 'exclude'.",
          at: Location(path))
      }
      found.append((path, module))
    }
    return try found.parallelMap { path, module in
      let text = try input.text(of: path)
      return try StringCatalog(text: text, path: path, module: module, languages: languages)
    }
  }

  /// A catalog that is in no module would get no accessors and no findings, and no one would be told.
  private static func requireModuleFolder(
    around path: String, in manifest: Manifest
  ) throws {
    let folders = manifest.modules.flatMap { [$0.path, $0.tests?.path ?? $0.path] }
    guard !folders.contains(where: { Path.isInside(path, $0) }) else { return }
    throw Failure(
      "this catalog is in the folder of no module",
      remedy: "Give its module a 'path' that holds it, with 'sources' for the code, or list it under 'exclude'.",
      at: Location(path))
  }

  private init(
    text: String,
    path: String,
    module: Module,
    languages: [LanguageTag]
  ) throws {
    let document = try Node.parseJSON(text, file: path)
    try Self.requireKnownVersion(of: document)
    let source = try document.member("sourceLanguage")
    let sourceLanguage = try source.string()
    guard languages.first?.matches(sourceLanguage) == true else {
      throw Failure(
        "the source language is '\(sourceLanguage)' here, but modules.yaml lists '\(languages[0])' first",
        remedy: "Put the source language first in 'languages', or change it here.",
        at: source.location)
    }
    self.path = path
    self.module = module
    self.languages = languages
    entries = try document.member("strings").objectMembers()
      .sorted { $0.key.utf8.lexicographicallyPrecedes($1.key.utf8) }
      .map { try CatalogEntry($0, languages: languages) }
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
  package var gaps: [TranslationGap] {
    entries.filter(\.needsTranslating).flatMap { entry in
      languages.compactMap { entry.gap(in: $0, source: languages[0]) }
    }
  }
}
