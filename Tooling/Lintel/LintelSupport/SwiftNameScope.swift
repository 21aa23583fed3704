/// The names that are declared in one scope of generated Swift. It turns any text into an identifier that is unique there.
package struct SwiftNameScope {
  private static let keywords: Set<String> = [
    "as", "associatedtype", "await", "borrowing", "break", "case", "catch",
    "class", "consuming", "continue", "default", "defer", "deinit", "do", "else",
    "enum", "extension", "fallthrough", "false", "fileprivate", "for", "func",
    "guard", "if", "import", "in", "init", "inout", "internal", "is", "let", "nil",
    "operator", "precedencegroup", "private", "protocol", "public", "repeat",
    "rethrows", "return", "self", "static", "struct", "subscript", "super",
    "switch", "throw", "throws", "true", "try", "typealias", "unsafe", "var",
    "where", "while",
  ]
  /// Words that mean something else where a type is expected.
  private static let typeModifiers: Set<String> = [
    "any", "some", "each", "isolated", "nonisolated", "sending", "async",
  ]
  private static let reservedMembers: Set<String> = [
    "self", "init", "rawValue", "hashValue", "allCases",
  ]

  package private(set) var taken: Set<String>
  /// The last number that was added to each name.
  private var counters: [String: Int] = [:]

  package init(reserving names: Set<String> = []) { taken = names }

  /// Takes exactly this name. Returns false if it is taken already.
  package mutating func claimIfFree(_ name: String) -> Bool {
    taken.insert(name).inserted
  }

  /// Takes the wanted name, with a number after it if that is needed to make it unique.
  package mutating func claim(
    _ wanted: String,
    avoiding others: Set<String> = []
  ) -> String {
    var name = wanted
    while others.contains(name) || !claimIfFree(name) {
      let number = counters[wanted, default: 1] + 1
      counters[wanted] = number
      name = wanted + (wanted.last?.isNumber == true ? "_" : "") + String(number)
    }
    return name
  }

  /// Takes names for the properties or cases of one type. A text that is a valid name already keeps it.
  ///
  /// Other texts that would share a name get digits from a hash of their spelling, so their order does not matter.
  package mutating func claimMembers(_ texts: [String]) -> [String] {
    var names = texts.map(Self.memberName)
    let changed = names.indices.filter { index in
      names[index] != texts[index] || !claimIfFree(names[index])
    }
    let spellings = Dictionary(grouping: texts.unique(), by: Self.memberName)
    for index in changed {
      let isShared = spellings[names[index], default: []].count > 1
      names[index] = claim(names[index] + (isShared ? texts[index].fourDigitHash : ""))
    }
    return names.map { Self.keywords.contains($0) ? "`\($0)`" : $0 }
  }

  package static func upperCamelCase(_ text: String) -> String {
    words(of: text).map(\.capitalizedFirst).joined()
  }

  /// Whether a type can have this name as it is.
  package static func isTypeName(_ name: String) -> Bool {
    let isIdentifier = name.unicodeScalars.allSatisfy { isLetterOrDigit($0) || $0 == "_" }
    guard isIdentifier, hasValidStart(name) else { return false }
    guard !name.hasPrefix("__"), name != "_" else { return false }
    return !keywords.contains(name) && !typeModifiers.contains(name)
  }

  package static func typeName(_ text: String) -> String {
    let name = upperCamelCase(text)
    guard !name.isEmpty else { return "Unnamed" }
    return hasValidStart(name) ? name : "_" + name
  }

  private static func memberName(_ text: String) -> String {
    let sign = text.hasPrefix("-") ? "minus " : text.hasPrefix("+") ? "plus " : ""
    // The capitals in a name such as NOT_FOUND are not acronyms.
    let isAllCapitals = !text.contains(where: \.isLowercase)
    let words = words(of: sign + (isAllCapitals ? text.lowercased() : text))
    guard let first = words.first else { return text.isEmpty ? "empty" : "symbol" }
    let name = first.lowercased() + words.dropFirst().map(\.capitalizedFirst).joined()
    if reservedMembers.contains(name) { return name + "_" }
    let isValid = hasValidStart(name) && name.first?.isUppercase == false
    return isValid ? name : "_" + name
  }

  private static func words(of text: String) -> [String] {
    text.escaping { isLetterOrDigit($0) ? nil : " " }.words
  }

  private static func isLetterOrDigit(_ scalar: Unicode.Scalar) -> Bool {
    let properties = scalar.properties
    if scalar.isASCII { return properties.isAlphabetic || properties.isASCIIHexDigit }
    return properties.isXIDContinue && properties.isAlphabetic
  }

  private static func hasValidStart(_ name: String) -> Bool {
    guard let first = name.unicodeScalars.first else { return false }
    return first == "_" || first.properties.isXIDStart
  }
}
