import LintelManifest
import LintelSupport

/// Decides which Swift type each schema becomes.
final class WireModelBuilder {
  /// The name and the parent that a schema's type gets, if it needs a declaration of its own.
  struct Site {
    let name: String
    var parent: Int?
    /// The declaration that is set aside for it, if the schema has a name.
    var reserved: Int?
    var depth: Int = 0

    func element(_ suffix: String) -> Site {
      let typeName = SwiftNameScope.upperCamelCase(name) + suffix
      return Site(name: typeName, parent: parent, depth: depth + 1)
    }

    func member(_ name: String, of declaration: Int) -> Site {
      let typeName = SwiftNameScope.upperCamelCase(name)
      return Site(name: typeName, parent: declaration, depth: depth + 1)
    }
  }

  private static let deepestNesting: Int = 24

  let files: ContractFiles
  var declarations: [WireDeclaration] = []
  var unionSources: [Int: UnionTagger.Source] = [:]
  private(set) var notes: [WireTypes.Note] = []
  private let existingTypes: [String: String]
  private var named: [ObjectIdentifier: Int] = [:]
  private var anonymous: [[ObjectIdentifier]: Int] = [:]
  /// Named schemas are modelled one after another, so a long chain of references needs no deep recursion.
  private var pending: [(schema: Node, index: Int)] = []

  init(
    _ contracts: [Node],
    in files: ContractFiles,
    options: WireTypes.Options
  ) throws {
    self.files = files
    existingTypes = options.existingTypes
    let log = FailureLog()
    var roots: [Node] = []
    for contract in contracts {
      for pair in log.attempt({ try files.components("schemas", of: contract) }) ?? [] {
        roots.append(pair.value)
        log.attempt { try declareComponent(pair.value, as: pair.key) }
      }
    }
    for body in contracts.flatMap({ MessageBodies(of: $0, in: files, log: log).all }) {
      guard options.includesSharedErrors || !body.isSharedError else { continue }
      roots.append(body.schema)
      log.attempt { try declare(body) }
    }
    for contract in contracts { declareSchemasInExtensions(of: contract, log: log) }
    var next = 0
    while next < pending.count {
      log.attempt { try define(pending[next].schema, at: pending[next].index) }
      next += 1
    }
    // Modelling a schema ends at its first mistake, so the rest are looked for separately.
    if !log.isEmpty { files.findMistakes(in: roots + pending.map(\.schema), log: log) }
    try log.throwIfAny()
  }

  /// The type of a value that satisfies all of these schemas. It is optional if it may be `null`.
  func type(of schemas: [Node], at site: Site) throws -> WireType {
    let type = try nonNullType(of: schemas, at: site)
    return try MergedSchema(schemas, in: files).allowsNull() ? .optional(type) : type
  }

  func nonNullType(of schemas: [Node], at site: Site) throws -> WireType {
    let schema = try MergedSchema(schemas, in: files)
    let references = try schemas.filter(\.hasStructure).map(referencedDeclaration).unique()
    if references.count == 1, let index = references[0] { return .declared(index) }
    guard let last = schema.parts.last else { return .json }
    if site.reserved == nil, let index = anonymous[schema.identity] {
      return .declared(index)
    }
    if let reference = schema.unfollowedReference {
      let reason = "'\(reference.spelling ?? "")' is not a file or a JSON pointer"
      return json(at: reference, because: reason)
    }
    guard site.depth < Self.deepestNesting else {
      return json(at: last, because: "it is nested too deeply")
    }
    if schemas.count == 1, let alternative = try loneAlternative(of: schemas[0]) {
      return try type(ofLone: alternative, in: schema, at: site)
    }
    let choices = try schema.openChoices()
    guard choices.count <= 2 else {
      return json(at: last, because: "it combines more than two choices")
    }
    if let choice = choices.first { return try type(of: choice, in: schema, at: site) }
    guard let kinds = try schema.kinds() else {
      let isConditional = schema.parts.contains { $0.hasAny(of: ["not", "if"]) }
      guard isConditional else { return .json }
      return json(at: last, because: "it has only conditions, and no type")
    }
    guard kinds.count == 1, let kind = kinds.first else {
      let reason = kinds.isEmpty ? "its types contradict each other" : "it has several types"
      return json(at: last, because: reason)
    }
    return try type(of: schema, kind: kind, at: site)
  }

  /// Adds a declaration, and records its schema before its members are modelled, so that they can refer to it.
  func addDeclaration(for schema: MergedSchema, at site: Site) -> Int {
    if site.reserved == nil {
      declarations.append(WireDeclaration(name: site.name, parent: site.parent))
    }
    let index = site.reserved ?? declarations.count - 1
    anonymous[schema.identity] = index
    return index
  }

  /// The type of a schema that cannot be modelled. It adds a note with the reason.
  func json(at schema: Node, because reason: String) -> WireType {
    let text = "this stays a JSON value: \(reason)"
    notes.append(WireTypes.Note(location: schema.location, text: text))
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
    let members = try [schema] + schema.allOfMembers()
    guard members.contains(where: { $0["required"] != nil }) else { return target }
    let required = try MergedSchema([schema], in: files).requiredKeys()
    let requiredByTarget = try MergedSchema([target.node], in: files).requiredKeys()
    return required == requiredByTarget ? target : nil
  }

  private func structuralTarget(of schema: Node) throws -> ContractFiles.Target? {
    let hasChoice = try ["oneOf", "anyOf"].contains { try schema.alternatives($0).count > 1 }
    guard !schema.hasOwnStructure, !hasChoice else { return nil }
    guard try loneAlternative(of: schema) == nil else { return nil }
    // The members that have no structure only describe or validate, and do not affect the type.
    let structural = try schema.allOfMembers().filter(\.hasStructure)
    if schema["$ref"] != nil {
      return structural.isEmpty ? try files.target(of: schema) : nil
    }
    return structural.count == 1 ? try referencedTarget(of: structural[0]) : nil
  }

  @discardableResult
  private func declare(_ schema: Node, as name: String) -> Int {
    if let index = named[ObjectIdentifier(schema)] { return index }
    let index = declarations.count
    named[ObjectIdentifier(schema)] = index
    declarations.append(WireDeclaration(name: name, summary: schema.summary))
    pending.append((schema, index))
    return index
  }

  /// A component that only refers to another file gives its name to what is there.
  private func declareComponent(_ schema: Node, as name: String) throws {
    guard let target = try files.target(of: schema), !schema.hasOwnStructure,
      target.node.location.file != schema.location.file,
      !target.pointer.starts(with: ["components", "schemas"]),
      named[ObjectIdentifier(target.node)] == nil
    else {
      declare(schema, as: name)
      return
    }
    named[ObjectIdentifier(schema)] = declare(target.node, as: name)
  }

  /// An extension such as `x-feeds` may name schemas of another file that no request or reply mentions.
  private func declareSchemasInExtensions(of contract: Node, log: FailureLog) {
    for section in contract.members where section.key.hasPrefix("x-") {
      for entry in section.value.members {
        let reference = entry.value["$ref"]?.spelling
        guard reference?.contains("#/components/schemas/") == true else { continue }
        log.attempt { try referencedDeclaration(of: entry.value) }
      }
    }
  }

  /// A body that only refers to a schema needs no type of its own.
  private func declare(_ body: MessageBodies.Body) throws {
    guard try referencedDeclaration(of: body.schema) == nil else { return }
    declare(body.schema, as: body.name)
  }

  private func define(_ schema: Node, at index: Int) throws {
    try rejectCycle(from: schema)
    let name = declarations[index].name
    if let existing = existingTypes[name] {
      declarations[index].body = .existing(existing)
      return
    }
    let type = try nonNullType(of: [schema], at: Site(name: name, reserved: index))
    if type != .declared(index) { declarations[index].body = .alias(type) }
  }

  private func rejectCycle(from start: Node) throws {
    var seen: Set<ObjectIdentifier> = []
    var schema = start
    while let next = try structuralTarget(of: schema)?.node {
      guard seen.insert(ObjectIdentifier(next)).inserted else {
        throw Failure.circularReference(at: start.location)
      }
      schema = next
    }
  }

  /// The name of a schema that is not among the contract's components. It is made from the keys that lead to it.
  private static func name(of target: ContractFiles.Target) -> String {
    let containers = ["schemas", "$defs", "definitions"]
    let container = target.pointer.dropLast().lastIndex(where: containers.contains)
    let start = container.map { $0 + 1 } ?? 0
    let keys = target.pointer[start...]
    guard keys.count > 1 else { return target.name }
    let fillers = [
      "components", "paths", "properties", "content", "application/json", "schema",
    ]
    let words = keys.filter { !fillers.contains($0) }
    return SwiftNameScope.upperCamelCase(words.joined(separator: " "))
  }
}
