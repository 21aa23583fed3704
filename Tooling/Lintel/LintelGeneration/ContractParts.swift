import LintelManifest
import LintelOpenAPI
import LintelSupport

/// The files that together are a repository's OpenAPI contract.
struct ContractParts {
  private static let names: Set<String> = ["openapi.yaml", "openapi.yml", "openapi.json"]

  let files: ContractFiles
  /// The base, and then the other parts in its folder.
  let common: [Node]
  /// Those that are in a module, and get types there.
  let ofModules: [Node]

  /// All but the drafts, which the server does not answer yet.
  var served: [Node] { common + ofModules.filter { $0["x-draft"]?.spelling != "true" } }

  init(_ settings: Generation.OpenAPI, in input: GeneratorInput) throws {
    let files = ContractFiles(root: input.root) { input.hasFile(at: $0) ? try input.text(of: $0) : nil }
    let commonPaths = settings.base.map { Self.commonPaths(around: $0, in: input) } ?? []
    let modulePaths = input.paths(named: Self.names.contains).filter { path in
      path != settings.bundle && !commonPaths.contains(path) && input.manifest.module(holding: path) != nil
    }
    try Self.requireOneForEachModule(modulePaths, server: settings.server, in: input.manifest)
    self.files = files
    common = try commonPaths.filter { $0 != settings.bundle }.map(files.contract)
    ofModules = try modulePaths.map(files.contract)
  }

  private static func commonPaths(around base: String, in input: GeneratorInput) -> [String] {
    let documents = input.paths { $0.hasSuffix(".openapi.yaml") || $0.hasSuffix(".openapi.json") }
    return [base] + documents.filter { $0 != base && Path.parent(of: $0) == Path.parent(of: base) }
  }

  /// A second one would declare the same enum again.
  private static func requireOneForEachModule(_ paths: [String], server: Module?, in manifest: Manifest) throws {
    var owners = Set([server?.name].compactMap(\.self))
    for path in paths {
      guard let module = manifest.module(holding: path), !owners.insert(module.name).inserted else { continue }
      throw Failure(
        "\(module.name) already gets its wire types from another file",
        remedy: "Rename this one, and refer to it with '$ref'.", at: Location(path))
    }
  }
}

extension GeneratorInput {
  /// The names of the contract's schemas outside these folders, and of the types that stand in for schemas.
  package func schemaNames(outside folders: [String] = []) throws -> Set<String> {
    guard let settings = manifest.generation.openAPI else { return [] }
    let parts = try ContractParts(settings, in: self).served
    let others = parts.filter { part in !folders.contains { Path.isInside(part.location.file, $0) } }
    let schemas = try others.flatMap { try $0["components"]?["schemas"]?.pairs("'schemas'") ?? [] }
    let types = Array(settings.types.values) + settings.serverTypes.values
    return Set(schemas.map(\.key) + types.map { String($0.split(separator: ".").last ?? "") })
  }
}

extension ChangeSet {
  /// Plans to move the parts of the contract that are in these folders to the base's folder.
  ///
  /// The server still answers their requests once the modules are gone, and needs their types to compile.
  package mutating func keepServedContracts(in folders: [String], of input: GeneratorInput) throws {
    guard let settings = input.manifest.generation.openAPI, settings.server != nil, let base = settings.base else {
      return
    }
    let parts = try ContractParts(settings, in: input)
    let home = Path.parent(of: base)
    for part in parts.served {
      let path = part.location.file
      guard folders.contains(where: { Path.isInside(path, $0) }), let module = input.manifest.module(holding: path)
      else { continue }
      let text = try ContractBundle.text(input.text(of: path), of: part, in: parts.files, movedTo: home)
      let suffix = Path.fileExtension(of: path) == "json" ? "json" : "yaml"
      try create(Path.join(home, "\(module.name).openapi.\(suffix)"), text: text)
    }
  }
}
