import LintelManifest
import LintelSupport

/// Writes typed accessors for each module's string catalog.
struct StringsGenerator: Generator {
  private static let fileName: String = "Localizable.generated.swift"

  func isEnabled(in generation: Generation) -> Bool { generation.strings != nil }

  func files(from input: GeneratorInput) throws -> [GeneratedFile] {
    let files = try StringCatalog.all(in: input).parallelMap { catalog in
      GeneratedFile(
        path: Path.join(Self.folder(for: catalog), Self.fileName), text: StringsFile(catalog).text,
        sources: [catalog.path])
    }
    return try files + input.obsoleteFiles(named: { $0 == Self.fileName }, keeping: files)
  }

  /// The catalog's own folder. A build copies a folder of resources instead of compiling it, so the file goes beside one.
  private static func folder(for catalog: StringCatalog) -> String {
    let module = catalog.module
    let resources = (module.packaging?.resources ?? []).map { Path.join(module.path, $0) }
    let outermost = Path.ancestors(of: catalog.path).prefix { $0 != module.path }.reversed().first { path in
      Path.name(of: path) == "Resources" || Path.fileExtension(of: path) == "lproj" || resources.contains(path)
    }
    return Path.parent(of: outermost ?? catalog.path)
  }
}
