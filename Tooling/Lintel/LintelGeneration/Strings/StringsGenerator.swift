import LintelManifest
import LintelSupport

/// Writes typed accessors for each module's string catalog.
struct StringsGenerator: Generator {
  private static let fileName: String = "Localizable.generated.swift"

  func isEnabled(in generation: Generation) -> Bool { generation.strings != nil }

  func files(from input: GeneratorInput) throws -> [GeneratedFile] {
    let files = try StringCatalog.mapAll(in: input) { catalog in
      GeneratedFile(
        path: Path.join(Self.folder(for: catalog), Self.fileName),
        text: try StringsFile(catalog).text,
        sources: [catalog.path])
    }
    return try files + input.obsoleteFiles(named: { $0 == Self.fileName }, keeping: files)
  }

  /// The folder for the generated file: the catalog's own, or the one above if that is among resources, which a build
  /// copies and does not compile.
  private static func folder(for catalog: StringCatalog) -> String {
    let module = catalog.module
    let resources = module.resourcePaths
    let ancestors = Path.ancestors(of: catalog.path).prefix { $0 != module.path }
    let outermost = ancestors.reversed().first { path in
      Path.name(of: path) == "Resources" || Path.fileExtension(of: path) == "lproj"
        || resources.contains(path)
    }
    return Path.parent(of: outermost ?? catalog.path)
  }
}
