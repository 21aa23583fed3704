import LintelManifest
import LintelSupport

/// The values of JSON Schema's `type`, apart from `null`.
enum SchemaKind: String, CaseIterable {
  case string, integer, number, boolean, array, object

  var isScalar: Bool { self != .array && self != .object }
}

/// What one schema says by itself, with no reference followed.
extension Node {
  func entries(_ key: String) throws -> [Pair] {
    try self[key]?.pairs("'\(key)'") ?? []
  }

  func list(_ key: String) throws -> [Node] {
    guard let node = self[key], !node.isNull else { return [] }
    guard case .list(let items) = node.value else {
      throw Failure(
        "'\(key)' needs a list",
        remedy: "Write it as [a, b], or one '- item' a line.",
        at: node.location)
    }
    return items
  }

  func isTrue(_ key: String) -> Bool { self[key]?.spelling?.asciiLowercased == "true" }

  var isBoolean: Bool { isPlain && ["true", "false"].contains(spelling?.asciiLowercased) }

  /// Throws unless this is a schema: a map, `true` or `false`.
  func requireSchema() throws {
    if !isBoolean { _ = try pairs("a schema") }
  }

  /// Whether it lists members, values or items of its own.
  var hasOwnStructure: Bool {
    self["properties"]?.members.isEmpty == false
      || self["additionalProperties"]?.members.isEmpty == false
      || hasAny(of: ["enum", "const", "items", "prefixItems", "patternProperties"])
  }

  /// Whether it says more about a value's form than `type` does.
  var hasStructure: Bool {
    hasOwnStructure || hasAny(of: ["$ref", "$dynamicRef", "allOf", "oneOf", "anyOf"])
  }

  /// Whether it says anything about a value's form. One that does not only describes or validates.
  var hasShape: Bool { hasStructure || self["type"] != nil }

  func hasAny(of keys: [String]) -> Bool { members.contains { keys.contains($0.key) } }

  /// The kinds that `type` allows, or nil if it names none.
  func declaredKinds() throws -> Set<SchemaKind>? {
    let kinds = try typeNames.filter { !$0.isNullName }.map { node in
      let name = try node.text("'type'")
      // Swagger 2's `file` is common in contracts that were converted from it.
      guard let kind = name == "file" ? .string : SchemaKind(rawValue: name) else {
        throw Failure.unknown(
          "type",
          name,
          among: SchemaKind.allCases.map(\.rawValue),
          at: node.location)
      }
      return kind
    }
    return kinds.isEmpty ? nil : Set(kinds)
  }

  /// The values of `enum` or `const`, or nil if it has neither.
  func allowedValues() throws -> [Node]? {
    if let constant = self["const"] { return [constant] }
    return self["enum"] == nil ? nil : try list("enum")
  }

  func requiredKeys() throws -> [String] {
    // `required: true` on a property is a common slip, and names no key.
    guard self["required"]?.isBoolean == false else { return [] }
    return try list("required").map { $0.spelling ?? "null" }
  }

  /// The alternatives of `oneOf` or `anyOf`, apart from those that are only `null`.
  func alternatives(_ key: String) throws -> [Node] {
    let alternatives = try list(key)
    for alternative in alternatives { try alternative.requireSchema() }
    return try alternatives.filter { try !$0.isOnlyNull() }
  }

  /// Whether it allows `null`, as either OpenAPI 3.0 or 3.1 writes that.
  func allowsNull() throws -> Bool {
    if isTrue("nullable") || typeNames.contains(where: \.isNullName) { return true }
    return try allowedValues()?.contains(where: \.isNull) == true
  }

  /// The kind of this value of an `enum`.
  var kindOfValue: SchemaKind {
    switch value {
    case .list: return .array
    case .map: return .object
    case .null: return .string
    case .text(let text):
      guard isPlain else { return .string }
      if isBoolean { return .boolean }
      if Int(text) != nil { return .integer }
      return Double(text)?.isFinite == true ? .number : .string
    }
  }

  var summary: String? { self["description"]?.spelling ?? self["title"]?.spelling }

  private var typeNames: [Node] {
    guard let type = self["type"] else { return [] }
    if case .list(let names) = type.value { return names }
    return [type]
  }

  private var isNullName: Bool { isNull || spelling == "null" }

  private func isOnlyNull() throws -> Bool {
    if !typeNames.isEmpty, typeNames.allSatisfy(\.isNullName) { return true }
    return try allowedValues()?.allSatisfy(\.isNull) == true
  }
}
