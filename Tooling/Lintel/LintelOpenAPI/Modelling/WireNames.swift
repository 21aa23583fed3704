import LintelSupport

/// Chooses the Swift names of wire types.
enum WireNames {
  /// The types of Swift and Foundation that generated code uses, with the module of each.
  static let standardTypes: [String: String] = [
    "String": "Swift", "Bool": "Swift", "Int": "Swift", "Int64": "Swift",
    "UInt64": "Swift", "Set": "Swift", "Codable": "Swift", "Decodable": "Swift",
    "Encodable": "Swift", "Decoder": "Swift", "Encoder": "Swift",
    "CodingKey": "Swift", "KeyedDecodingContainer": "Swift",
    "Equatable": "Swift", "Hashable": "Swift", "Sendable": "Swift",
    "RawRepresentable": "Swift", "CaseIterable": "Swift",
    "Double": "Swift", "Hasher": "Swift", "CustomDebugStringConvertible": "Swift",
    "CodingUserInfoKey": "Swift", "KeyedEncodingContainer": "Swift",
    "UnkeyedEncodingContainer": "Swift", "SingleValueEncodingContainer": "Swift",
    "Decimal": "Foundation", "JSONEncoder": "Foundation", "JSONDecoder": "Foundation",
  ]

  /// Swift refuses the first two. A type with one of the others would hide what generated code needs.
  private static let reservedTypes: Set<String> = [
    "Any", "Self", "Swift", "Foundation", "CodingKeys",
  ]
  private static let reservedNestedTypes: Set<String> = ["Type", "Protocol"]

  /// Gives every declaration its Swift name. Returns the outermost scope, for further types.
  ///
  /// - Parameter modules: The modules that generated code names, which no type may hide.
  static func assign(
    to declarations: inout [WireDeclaration],
    isNamespaced: Bool,
    modules: Set<String>
  ) -> SwiftNameScope {
    var reserved = reservedTypes.union(modules)
    if isNamespaced { reserved.formUnion(reservedNestedTypes) }
    var outermost = SwiftNameScope(reserving: reserved)
    // Names that need no change are claimed first, so that no changed name takes one.
    let changed = declarations.indices.filter { index in
      guard declarations[index].parent == nil else { return false }
      let name = declarations[index].name
      return !SwiftNameScope.isTypeName(name) || !outermost.claimIfFree(name)
    }
    for index in changed {
      let name = SwiftNameScope.typeName(declarations[index].name)
      let wanted = reserved.contains(name) ? name + "Schema" : name
      declarations[index].name = outermost.claim(wanted)
    }
    let outer = outermost.taken.union(reservedNestedTypes).union(standardTypes.keys)
    nameNestedTypes(in: &declarations, avoiding: outer)
    return outermost
  }

  /// Whether the enum that holds every type can have this name.
  static func isNamespace(_ name: String) -> Bool {
    SwiftNameScope.isTypeName(name) && !reservedTypes.contains(name)
      && standardTypes[name] == nil && WireSupport(rawValue: name) == nil
  }

  /// No nested type may hide an outer one, so that a qualified name means the same everywhere.
  private static func nameNestedTypes(
    in declarations: inout [WireDeclaration], avoiding outer: Set<String>
  ) {
    var scopes: [Int: SwiftNameScope] = [:]
    for index in declarations.indices {
      guard let parent = declarations[index].parent else { continue }
      var name = SwiftNameScope.upperCamelCase(declarations[index].name)
      if outer.contains(name) || name.first?.isUppercase != true {
        let prefix = SwiftNameScope.upperCamelCase(declarations[parent].name)
        name = (prefix.first?.isUppercase == true ? prefix : "Value") + name
      }
      name = scopes[parent, default: SwiftNameScope()].claim(name, avoiding: outer)
      declarations[index].name = name
    }
  }
}
