import LintelManifest
import LintelOpenAPI
import LintelSupport

/// The files that together are a repository's OpenAPI contract.
struct ContractParts {
  private static let names: Set<String> = [
    "openapi.yaml", "openapi.yml", "openapi.json",
  ]

  let files: ContractFiles
  /// The base, and then the other parts in its folder.
  let common: [Node]
  /// The parts that are in a module, and get their types there.
  let ofModules: [Node]

  /// The parts that the server implements, which are all but the drafts.
  var served: [Node] {
    common + ofModules.filter { $0["x-draft"]?.spelling != "true" }
  }

  init(_ settings: Generation.OpenAPI, in input: GeneratorInput) throws {
    let log = FailureLog()
    self.init(settings, in: input, log: log)
    try log.throwIfAny()
  }

  /// A part that cannot be read is left out, and its mistake goes to the log.
  init(_ settings: Generation.OpenAPI, in input: GeneratorInput, log: FailureLog) {
    let manifest = input.manifest
    let files = ContractFiles(root: input.root) { path in
      input.hasFile(at: path) ? try input.text(of: path) : nil
    }
    let commonPaths = settings.base.map { Self.commonPaths(around: $0, in: input) } ?? []
    let modulePaths = input.paths(named: Self.names.contains).filter { path in
      guard path != settings.bundle, !commonPaths.contains(path) else { return false }
      return manifest.module(holding: path) != nil
    }
    log.attempt { try Self.requireOnePerModule(modulePaths, server: settings.server, in: manifest) }
    let read = { (path: String) in log.attempt { try files.contract(at: path) } }
    self.files = files
    common = commonPaths.filter { $0 != settings.bundle }.compactMap(read)
    ofModules = modulePaths.compactMap(read)
  }

  private static func commonPaths(
    around base: String, in input: GeneratorInput
  ) -> [String] {
    let documents = input.paths { name in
      name.hasSuffix(".openapi.yaml") || name.hasSuffix(".openapi.json")
    }
    let folder = Path.parent(of: base)
    return [base] + documents.filter { $0 != base && Path.parent(of: $0) == folder }
  }

  /// A second part in one module would declare the same enum again.
  private static func requireOnePerModule(
    _ paths: [String],
    server: Module?,
    in manifest: Manifest
  ) throws {
    var owners = Set([server?.name].compactMap(\.self))
    for path in paths {
      guard let module = manifest.module(holding: path) else { continue }
      if owners.insert(module.name).inserted { continue }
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
    let others = parts.filter { part in
      !folders.contains { Path.isInside(part.location.file, $0) }
    }
    let schemas = try others.flatMap { part in
      try part["components"]?["schemas"]?.pairs("'schemas'") ?? []
    }
    let types = Array(settings.types.values) + settings.serverTypes.values
    let typeNames = types.map { String($0.split(separator: ".").last ?? "") }
    return Set(schemas.map(\.key) + typeNames)
  }
}

extension ChangeSet {
  /// Plans to move the parts of the contract that are in these folders to the base's folder.
  ///
  /// The server still answers their requests once the modules are gone, and needs their types to compile.
  package mutating func keepServedContracts(
    in folders: [String], of input: GeneratorInput
  ) throws {
    guard let settings = input.manifest.generation.openAPI else { return }
    guard settings.server != nil, let base = settings.base else { return }
    let parts = try ContractParts(settings, in: input)
    let baseFolder = Path.parent(of: base)
    for part in parts.served {
      let path = part.location.file
      guard folders.contains(where: { Path.isInside(path, $0) }) else { continue }
      guard let module = input.manifest.module(holding: path) else { continue }
      let original = try input.text(of: path)
      let text = try ContractBundle.text(original, of: part, in: parts.files, movedTo: baseFolder)
      let fileExtension = Path.fileExtension(of: path) == "json" ? "json" : "yaml"
      let name = "\(module.name).openapi.\(fileExtension)"
      try create(Path.join(baseFolder, name), text: text)
    }
  }
}
