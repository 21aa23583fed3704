import LintelManifest
import LintelSupport

/// Decides which Swift type each schema becomes.
final class WireModelBuilder {
  /// Where a type goes, if a schema turns out to need one.
  struct Site {
    let name: String
    var parent: Int?
    /// The declaration that is set aside for it, if the schema has a name.
    var reserved: Int?
    var depth: Int = 0

    func element(_ suffix: String) -> Site {
      Site(name: SwiftNameScope.upperCamelCase(name) + suffix, parent: parent, depth: depth + 1)
    }

    func member(_ name: String, of declaration: Int) -> Site {
      Site(name: SwiftNameScope.upperCamelCase(name), parent: declaration, depth: depth + 1)
    }
  }

  private static let deepestNesting: Int = 24

  let files: ContractFiles
  var declarations: [WireDeclaration] = []
  private(set) var notes: [WireTypes.Note] = []
  private let existingTypes: [String: String]
  private var named: [ObjectIdentifier: Int] = [:]
  private var anonymous: [[ObjectIdentifier]: Int] = [:]
  /// Named schemas are modelled one after another, so a long chain of references needs no deep recursion.
  private var waiting: [(schema: Node, index: Int)] = []

  init(_ contracts: [Node], in files: ContractFiles, options: WireTypes.Options) throws {
    self.files = files
    existingTypes = options.existingTypes
    for contract in contracts {
      for pair in try files.components("schemas", of: contract) {
        try declareComponent(pair.value, as: pair.key)
      }
    }
    for body in try contracts.flatMap({ try MessageBodies(of: $0, in: files).all }) {
      if options.includesSharedErrors || !body.isSharedError { try declare(body) }
    }
    for contract in contracts { try declareSchemasInExtensions(of: contract) }
    var next = 0
    while next < waiting.count {
      try define(waiting[next].schema, at: waiting[next].index)
      next += 1
    }
  }

  /// The type of a value that satisfies all of these schemas. It is optional if it may be `null`.
  func type(of schemas: [Node], at site: Site) throws -> WireType {
    let type = try nonNullType(of: schemas, at: site)
    return try MergedSchema(schemas, in: files).allowsNull() ? .optional(type) : type
  }

  func nonNullType(of schemas: [Node], at site: Site) throws -> WireType {
    let schema = try MergedSchema(schemas, in: files)
    let references = try Self.decisive(schemas).map(referencedDeclaration).unique()
    if references.count == 1, let index = references[0] { return .declared(index) }
    guard let last = schema.parts.last else { return .json }
    if site.reserved == nil, let index = anonymous[schema.identity] { return .declared(index) }
    if let reference = schema.unfollowedReference {
      return json(at: reference, because: "'\(reference.spelling ?? "")' is not a file or a JSON pointer")
    }
    guard site.depth < Self.deepestNesting else { return json(at: last, because: "it is nested too deeply") }
    let choices = try schema.openChoices()
    guard choices.count <= 2 else { return json(at: last, because: "it combines more than two choices") }
    if let choice = choices.first { return try type(of: choice, in: schema, at: site) }
    guard let kinds = try schema.kinds() else {
      let isConditional = schema.parts.contains { $0.hasAny(of: ["not", "if"]) }
      return isConditional ? json(at: last, because: "it has only conditions, and no type") : .json
    }
    guard kinds.count == 1, let kind = kinds.first else {
      return json(at: last, because: kinds.isEmpty ? "its types contradict each other" : "it has several types")
    }
    return try type(of: schema, kind: kind, at: site)
  }

  /// Adds a declaration. It is known by its schema at once, so that its members may refer to it.
  func addDeclaration(for schema: MergedSchema, at site: Site) -> Int {
    if site.reserved == nil {
      declarations.append(WireDeclaration(name: site.name, parent: site.parent))
    }
    let index = site.reserved ?? declarations.count - 1
    anonymous[schema.identity] = index
    return index
  }

  /// The type for what cannot be modelled.
  func json(at schema: Node, because reason: String) -> WireType {
    notes.append(WireTypes.Note(location: schema.location, text: "this stays a JSON value: \(reason)"))
    return .json
  }

  /// The named schema that this one only refers to, if it adds no structure of its own.
  func referencedDeclaration(of schema: Node) throws -> Int? {
    guard let target = try referencedTarget(of: schema) else { return nil }
    return declare(target.node, as: Self.name(of: target))
  }

  /// A schema that requires more keys than the one that it refers to needs a type of its own.
  private func referencedTarget(of schema: Node) throws -> ContractFiles.Target? {
    guard let target = try structuralTarget(of: schema) else { return nil }
    guard try ([schema] + schema.conjuncts()).contains(where: { $0["required"] != nil }) else { return target }
    let required = try MergedSchema([schema], in: files).requiredKeys()
    return try required == MergedSchema([target.node], in: files).requiredKeys() ? target : nil
  }

  private func structuralTarget(of schema: Node) throws -> ContractFiles.Target? {
    let hasChoice = try schema.alternatives("oneOf").count > 1 || schema.alternatives("anyOf").count > 1
    guard !schema.hasOwnStructure, !hasChoice else { return nil }
    let conjuncts = try schema.conjuncts()
    if schema["$ref"] != nil {
      return conjuncts.contains(where: \.hasStructure) ? nil : try files.target(of: schema)
    }
    let decisive = Self.decisive(conjuncts)
    return decisive.count == 1 ? try referencedTarget(of: decisive[0]) : nil
  }

  /// The schemas that decide the type. The others only describe or validate.
  private static func decisive(_ schemas: [Node]) -> [Node] { schemas.filter(\.hasStructure) }

  @discardableResult
  private func declare(_ schema: Node, as name: String) -> Int {
    if let index = named[ObjectIdentifier(schema)] { return index }
    let index = declarations.count
    named[ObjectIdentifier(schema)] = index
    declarations.append(WireDeclaration(name: name, summary: schema.summary))
    waiting.append((schema, index))
    return index
  }

  /// A component that only refers to another file gives its name to what is there.
  private func declareComponent(_ schema: Node, as name: String) throws {
    guard let target = try files.target(of: schema), !schema.hasOwnStructure,
      target.node.location.file != schema.location.file, !target.pointer.starts(with: ["components", "schemas"]),
      named[ObjectIdentifier(target.node)] == nil
    else {
      declare(schema, as: name)
      return
    }
    named[ObjectIdentifier(schema)] = declare(target.node, as: name)
  }

  /// An extension such as `x-feeds` may name schemas of another file that no request or reply mentions.
  private func declareSchemasInExtensions(of contract: Node) throws {
    for section in contract.members where section.key.hasPrefix("x-") {
      for entry in section.value.members where entry.value["$ref"]?.spelling?.contains("#/components/schemas/") == true
      {
        _ = try referencedDeclaration(of: entry.value)
      }
    }
  }

  /// A body that only refers to a schema needs no type of its own.
  private func declare(_ body: MessageBodies.Body) throws {
    if try referencedDeclaration(of: body.schema) == nil { declare(body.schema, as: body.name) }
  }

  private func define(_ schema: Node, at index: Int) throws {
    try rejectCircle(from: schema)
    let name = declarations[index].name
    if let existing = existingTypes[name] {
      declarations[index].body = .existing(existing)
      return
    }
    let type = try nonNullType(of: [schema], at: Site(name: name, reserved: index))
    if type != .declared(index) { declarations[index].body = .alias(type) }
  }

  private func rejectCircle(from start: Node) throws {
    var seen: Set<ObjectIdentifier> = []
    var schema = start
    while let next = try structuralTarget(of: schema)?.node {
      guard seen.insert(ObjectIdentifier(next)).inserted else { throw Failure.circularReference(at: start.location) }
      schema = next
    }
  }

  /// The name of a schema that is not among the contract's components, from the way to it.
  private static func name(of target: ContractFiles.Target) -> String {
    let containers = ["schemas", "$defs", "definitions"]
    let start = target.pointer.dropLast().lastIndex(where: containers.contains).map { $0 + 1 } ?? 0
    let keys = target.pointer[start...]
    guard keys.count > 1 else { return keys.first ?? Path.stem(of: target.node.location.file) }
    let fillers = ["components", "paths", "properties", "content", "application/json", "schema"]
    return SwiftNameScope.upperCamelCase(keys.filter { !fillers.contains($0) }.joined(separator: " "))
  }
}
