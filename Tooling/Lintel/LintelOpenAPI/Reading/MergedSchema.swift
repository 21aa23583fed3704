import LintelManifest
import LintelSupport

/// Every schema that one value must satisfy, with `$ref` and `allOf` followed. A base comes before what refines it.
struct MergedSchema {
  /// A `oneOf` or `anyOf` that is still to be decided.
  struct Choice {
    let owner: Node
    let alternatives: [Node]
    /// Whether several alternatives may hold at once.
    let isAnyOf: Bool
  }

  private let files: ContractFiles
  private var visited: Set<ObjectIdentifier> = []
  private(set) var parts: [Node] = []
  /// A reference that could not be followed, so that the parts are not the whole schema.
  private(set) var unfollowedReference: Node?

  init(_ schemas: [Node], in files: ContractFiles) throws {
    self.files = files
    for schema in schemas { try add(schema, depth: 0) }
  }

  /// A key that is equal for two merges of the same schemas.
  var identity: [ObjectIdentifier] { parts.map(ObjectIdentifier.init) }

  func contains(_ schema: Node) -> Bool { visited.contains(ObjectIdentifier(schema)) }
  func values(of key: String) -> [Node] { parts.compactMap { $0[key] } }
  func isTrue(_ key: String) -> Bool { parts.contains { $0.isTrue(key) } }

  /// The kinds that every part allows, or else those that its keywords imply. Nil if any value will do.
  func kinds() throws -> Set<SchemaKind>? {
    let declared = try parts.compactMap { try $0.declaredKinds() }
    guard var kinds = try declared.first ?? impliedKinds() else { return nil }
    for other in declared {
      kinds = Self.includingIntegers(kinds).intersection(Self.includingIntegers(other))
    }
    return kinds.contains(.number) ? kinds.subtracting([.integer]) : kinds
  }

  /// The values of the most refined `enum` or `const`, apart from `null`.
  func allowedValues() throws -> [Node] {
    let mostRefined = try parts.compactMap { try $0.allowedValues() }.last
    return mostRefined?.filter { !$0.isNull } ?? []
  }

  /// Each property in the order of its first mention, with every schema that is given for it.
  func properties() throws -> [(key: String, schemas: [Node])] {
    let pairs = try parts.flatMap(files.properties)
    let schemas = Dictionary(grouping: pairs, by: \.key)
    return pairs.map(\.key).unique().map { ($0, schemas[$0, default: []].map(\.value)) }
  }

  func requiredKeys() throws -> Set<String> {
    Set(try parts.flatMap { try $0.requiredKeys() })
  }

  /// A choice is already made if one of its alternatives is among the parts, as when a subtype extends its parent.
  func openChoices() throws -> [Choice] {
    var choices: [Choice] = []
    for part in parts {
      for key in ["oneOf", "anyOf"] {
        let alternatives = try part.alternatives(key)
        let targets = try alternatives.compactMap { try files.target(of: $0)?.node }
        guard alternatives.contains(where: \.hasShape) else { continue }
        guard !(alternatives + targets).contains(where: contains) else { continue }
        let isAnyOf = key == "anyOf"
        choices.append(Choice(owner: part, alternatives: alternatives, isAnyOf: isAnyOf))
      }
    }
    return choices
  }

  func allowsNull() throws -> Bool {
    let alternatives = try parts.flatMap { try $0.list("oneOf") + $0.list("anyOf") }
    let merged = try MergedSchema(parts + alternatives, in: files)
    return try merged.parts.contains { try $0.allowsNull() }
  }

  /// Every integer is a number, so a schema that allows numbers allows integers too.
  private static func includingIntegers(_ kinds: Set<SchemaKind>) -> Set<SchemaKind> {
    kinds.contains(.number) ? kinds.union([.integer]) : kinds
  }

  private func impliedKinds() throws -> Set<SchemaKind>? {
    let objectKeywords = ["properties", "additionalProperties", "patternProperties"]
    if parts.contains(where: { $0.hasAny(of: objectKeywords) }) { return [.object] }
    let arrayKeywords = ["items", "prefixItems"]
    if parts.contains(where: { $0.hasAny(of: arrayKeywords) }) { return [.array] }
    let kinds = try allowedValues().map(\.kindOfValue)
    return kinds.isEmpty ? nil : Set(kinds)
  }

  private mutating func add(_ schema: Node, depth: Int) throws {
    guard visited.insert(ObjectIdentifier(schema)).inserted else { return }
    try schema.requireSchema()
    guard depth < Limits.documentDepth else {
      throw Failure(
        "schemas extend each other here more than the limit of \(Limits.documentDepth) times",
        remedy: "Shorten the chain of '$ref' and 'allOf'.",
        at: schema.location)
    }
    if let target = try files.target(of: schema) {
      try add(target.node, depth: depth + 1)
    } else if let reference = schema["$ref"] ?? schema["$dynamicRef"] {
      unfollowedReference = reference
    }
    for member in try schema.allOfMembers() { try add(member, depth: depth + 1) }
    parts.append(schema)
  }
}

extension Node {
  /// The members of `allOf`, and the alternative of a choice that has only one besides `null`.
  func allOfMembers() throws -> [Node] {
    let choices = try [alternatives("oneOf"), alternatives("anyOf")]
    return try list("allOf") + choices.filter { $0.count == 1 }.joined()
  }
}
