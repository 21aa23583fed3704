import LintelManifest
import LintelOpenAPI
import LintelSupport

/// Writes wire types beside each module's part of the contract, the whole contract, and the server's types.
struct OpenAPIGenerator: Generator {
  private static let outputName: String = "API.generated.swift"
  private static let allParts: String = "the parts of the contract"

  func isEnabled(in generation: Generation) -> Bool { generation.openAPI != nil }

  func files(from input: GeneratorInput) throws -> [GeneratedFile] {
    guard let settings = input.manifest.generation.openAPI else { return [] }
    let log = FailureLog()
    let parts = ContractParts(settings, in: input, log: log)
    var options = WireTypes.Options()
    options.namespace = settings.namespace
    options.existingTypes = settings.types
    options.protocols = settings.protocols
    options.includesSharedErrors = false
    var generated = parts.ofModules.compactMap { part -> GeneratedFile? in
      let path = part.location.file
      let types = log.attempt { try WireTypes([part], in: parts.files, options: options) }
      let folder = Path.parent(of: path)
      return types.map { Self.file(of: $0, in: folder, from: Path.name(of: path), sources: [path]) }
    }
    if let path = settings.bundle {
      let bundle = log.attempt { try ContractBundle(joining: parts.served, in: parts.files, at: path) }
      let header = "# \(GeneratedFile.notice(fromSeveral: Self.allParts))\n"
      if let bundle { generated.append(GeneratedFile(path: path, text: header + bundle.text)) }
    }
    if let server = settings.server {
      options.existingTypes = settings.serverTypes
      options.protocols = []
      options.includesSharedErrors = true
      let types = log.attempt { try WireTypes(parts.served, in: parts.files, options: options) }
      let sources = parts.common.map(\.location.file)
      if let types { generated.append(Self.file(of: types, in: server.path, from: nil, sources: sources)) }
    }
    try log.throwIfAny()
    return try generated + input.obsoleteFiles(named: { $0 == Self.outputName }, keeping: generated)
  }

  /// - Parameter source: The part that it is written from, or nil for all of them.
  private static func file(
    of types: WireTypes,
    in folder: String,
    from source: String?,
    sources: [String]
  ) -> GeneratedFile {
    let header =
      source.map(GeneratedFile.swiftHeader(from:))
      ?? GeneratedFile.swiftHeader(fromSeveral: allParts)
    return GeneratedFile(
      path: Path.join(folder, outputName),
      text: header + "\n" + types.source,
      sources: sources,
      notes: types.notes.map(\.description))
  }
}
