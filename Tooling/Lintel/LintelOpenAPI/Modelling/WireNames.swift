import LintelSupport

/// The names in one Swift scope. It turns any text into an identifier that no other in the scope has.
package struct WireNames {
  /// What generated code uses of Swift and Foundation, with the module of each.
  static let standardTypes: [String: String] = [
    "String": "Swift", "Bool": "Swift", "Int": "Swift", "Int64": "Swift", "UInt64": "Swift", "Set": "Swift",
    "Codable": "Swift", "Decodable": "Swift", "Encodable": "Swift", "Decoder": "Swift", "Encoder": "Swift",
    "CodingKey": "Swift", "KeyedDecodingContainer": "Swift", "Equatable": "Swift", "Hashable": "Swift",
    "Sendable": "Swift", "RawRepresentable": "Swift", "CaseIterable": "Swift", "Decimal": "Foundation",
    "JSONEncoder": "Foundation",
  ]

  private static let keywords: Set<String> = [
    "as", "associatedtype", "await", "borrowing", "break", "case", "catch", "class", "consuming", "continue",
    "default", "defer", "deinit", "do", "else", "enum", "extension", "fallthrough", "false", "fileprivate", "for",
    "func", "guard", "if", "import", "in", "init", "inout", "internal", "is", "let", "nil", "operator",
    "precedencegroup", "private", "protocol", "public", "repeat", "rethrows", "return", "self", "static", "struct",
    "subscript", "super", "switch", "throw", "throws", "true", "try", "typealias", "unsafe", "var", "where", "while",
  ]
  /// Words that mean something else where a type is expected.
  private static let typeModifiers: Set<String> = [
    "any", "some", "each", "isolated", "nonisolated", "sending", "async",
  ]
  /// Swift refuses the first two. A type with one of the others would hide what generated code needs.
  private static let reservedTypes: Set<String> = ["Any", "Self", "Swift", "Foundation", "CodingKeys"]
  private static let reservedNestedTypes: Set<String> = ["Type", "Protocol"]
  private static let reservedMembers: Set<String> = ["self", "init", "rawValue", "hashValue", "allCases"]

  private var taken: Set<String>
  /// The last number that was added to each name.
  private var counters: [String: Int] = [:]

  package init(reserving names: Set<String> = []) { taken = names }

  /// Gives every declaration its Swift name. Returns the outermost scope, for further types.
  ///
  /// - Parameter modules: The modules that generated code names, which no type may hide.
  static func assign(to declarations: inout [WireDeclaration], isNamespaced: Bool, modules: Set<String>) -> WireNames {
    let reserved = reservedTypes.union(modules).union(isNamespaced ? reservedNestedTypes : [])
    var outermost = WireNames(reserving: reserved)
    // Names that need no change are claimed first, so that no changed name takes one.
    let changed = declarations.indices.filter { index in
      let declaration = declarations[index]
      guard declaration.parent == nil else { return false }
      return !(isTypeName(declaration.name) && outermost.taken.insert(declaration.name).inserted)
    }
    for index in changed {
      let name = typeName(declarations[index].name)
      declarations[index].name = outermost.claim(reserved.contains(name) ? name + "Schema" : name)
    }
    // No nested type hides an outer one, so a full path means the same everywhere.
    let outer = outermost.taken.union(reservedNestedTypes).union(standardTypes.keys)
    var scopes: [Int: WireNames] = [:]
    for index in declarations.indices {
      guard let parent = declarations[index].parent else { continue }
      var name = upperCamelCase(declarations[index].name)
      if outer.contains(name) || name.first?.isUppercase != true {
        let prefix = upperCamelCase(declarations[parent].name)
        name = (prefix.first?.isUppercase == true ? prefix : "Value") + name
      }
      declarations[index].name = scopes[parent, default: WireNames()].claim(name, avoiding: outer)
    }
    return outermost
  }

  package mutating func claim(_ wanted: String, avoiding others: Set<String> = []) -> String {
    var name = wanted
    while others.contains(name) || !taken.insert(name).inserted {
      let number = counters[wanted, default: 1] + 1
      counters[wanted] = number
      name = wanted + (wanted.last?.isNumber == true ? "_" : "") + String(number)
    }
    return name
  }

  /// Names for the properties or cases of one type. A text that is a good name already keeps it.
  ///
  /// Other texts that would share a name get digits from their own spelling, so their order decides nothing.
  package mutating func claimMembers(_ texts: [String]) -> [String] {
    var names = texts.map(Self.memberName)
    let changed = names.indices.filter { !(names[$0] == texts[$0] && taken.insert(names[$0]).inserted) }
    let spellings = Dictionary(grouping: texts.unique(), by: Self.memberName)
    for index in changed {
      let isShared = spellings[names[index], default: []].count > 1
      names[index] = claim(names[index] + (isShared ? texts[index].fourDigitHash : ""))
    }
    return names.map { Self.keywords.contains($0) ? "`\($0)`" : $0 }
  }

  static func upperCamelCase(_ text: String) -> String { words(of: text).map(\.capitalizedFirst).joined() }

  static func isNamespace(_ name: String) -> Bool {
    isTypeName(name) && !reservedTypes.contains(name) && standardTypes[name] == nil
      && WireSupport(rawValue: name) == nil
  }

  private static func isTypeName(_ name: String) -> Bool {
    name.unicodeScalars.allSatisfy { isLetterOrDigit($0) || $0 == "_" } && startsLikeAName(name)
      && !name.hasPrefix("__") && name != "_" && !keywords.contains(name) && !typeModifiers.contains(name)
  }

  package static func typeName(_ text: String) -> String {
    let name = upperCamelCase(text)
    return startsLikeAName(name) ? name : name.isEmpty ? "Unnamed" : "_" + name
  }

  private static func memberName(_ text: String) -> String {
    let sign = text.hasPrefix("-") ? "minus " : text.hasPrefix("+") ? "plus " : ""
    // In a name such as NOT_FOUND the capitals are no acronyms.
    let isAllCapitals = !text.contains(where: \.isLowercase)
    let words = words(of: sign + (isAllCapitals ? text.lowercased() : text))
    guard let first = words.first else { return text.isEmpty ? "empty" : "symbol" }
    let name = first.lowercased() + words.dropFirst().map(\.capitalizedFirst).joined()
    if reservedMembers.contains(name) { return name + "_" }
    return startsLikeAName(name) && name.first?.isUppercase == false ? name : "_" + name
  }

  private static func words(of text: String) -> [String] { text.escaping { isLetterOrDigit($0) ? nil : " " }.words }

  private static func isLetterOrDigit(_ scalar: Unicode.Scalar) -> Bool {
    if scalar.isASCII { return scalar.properties.isAlphabetic || scalar.properties.isASCIIHexDigit }
    return scalar.properties.isXIDContinue && scalar.properties.isAlphabetic
  }

  private static func startsLikeAName(_ name: String) -> Bool {
    guard let first = name.unicodeScalars.first else { return false }
    return first == "_" || first.properties.isXIDStart
  }
}
