import LintelSupport

/// Turns a catalog's keys into Swift names: `card.freeze-hint` is `cardFreezeHint`, and `Pay %@ now?` is `payNow(_:)`.
enum AccessorNames {
  /// Names that cannot be declared even in backticks, and the names of the generated type's own members.
  private static let taken: Set<String> = [
    "init", "self", "catalogDevice", "catalogLanguage", "catalogLocale",
    "catalogNumber",
  ]

  private static let keywords: Set<Substring> = Set(
    """
    any as associatedtype await borrowing break case catch class consuming continue
    default defer deinit do else enum extension fallthrough false fileprivate for
    func guard if import in inout internal is let nil nonisolated operator
    precedencegroup private protocol public repeat rethrows return some static
    struct subscript super switch throw throws true try typealias var where while
    """.split(whereSeparator: \.isWhitespace))

  private static let wordLimit: Int = 10

  /// One name for each entry, ready to declare.
  ///
  /// If several keys would give the same signature, a key that is spelled exactly like the name keeps it. The others get
  /// digits from a hash of the key. So adding a key changes what an existing call shows only if it is spelled like that call.
  static func names(for entries: [Accessor]) -> [String] {
    let bases = entries.map { baseName(for: $0.key) }
    let parameters = entries.map(parameterSignature)
    let signatures = zip(bases, parameters).map(+)
    let uses = Dictionary(signatures.map { ($0, 1) }, uniquingKeysWith: +)
    var used = Set(signatures)
    return entries.indices.map { index in
      let key = entries[index].key
      let base = bases[index]
      let isUnique = uses[signatures[index]] == 1 && base != "text"
      if isUnique || key.utf8.elementsEqual(base.utf8) { return escaped(base) }
      var name = base + key.fourDigitHash
      while !used.insert(name + parameters[index]).inserted {
        name += (name + key).fourDigitHash
      }
      return name
    }
  }

  /// The name as a declaration spells it.
  static func escaped(_ name: String) -> String {
    keywords.contains(name[...]) ? "`\(name)`" : name
  }

  /// The label of an argument. Backticks on any other keyword would draw a warning.
  static func label(for name: String) -> String {
    let label = baseName(for: name)
    return ["inout", "let", "var"].contains(label) ? "`\(label)`" : label
  }

  /// A name for any text, in lower camel case.
  static func baseName(for key: String) -> String {
    let words = words(of: key).prefix(wordLimit)
    guard let first = words.first else { return "text" }
    let rest = words.dropFirst().map(\.capitalizedFirst).joined()
    guard first.first?.isLetter == true else { return "text" + first + rest }
    let name = lowercasingStart(of: first) + rest
    return taken.contains(name) ? name + "Text" : name
  }

  /// The labels and types of an entry's arguments. Accessors that differ in these can share a name.
  private static func parameterSignature(of entry: Accessor) -> String {
    let parameters = entry.arguments.map { argument in
      "(\(argument.label.map(label) ?? "")):\(argument.type.rawValue)"
    }
    return parameters.joined()
  }

  /// The runs of letters and digits, without the placeholders.
  private static func words(of key: String) -> [String] {
    var rest = key[...].unicodeScalars
    var words = [""]
    while let scalar = rest.popFirst() {
      if scalar == "%", !rest.skip("%") { _ = FormatSpecifier(reading: &rest) }
      if isNameScalar(scalar, isFirst: words[words.count - 1].isEmpty) {
        words[words.count - 1].unicodeScalars.append(scalar)
      } else if scalar != "'", scalar != "’" {
        words.append("")
      }
    }
    return words.filter { !$0.isEmpty }
  }

  private static func isNameScalar(
    _ scalar: Unicode.Scalar, isFirst: Bool
  ) -> Bool {
    switch scalar.value {
    case 0x30...0x39, 0x41...0x5A, 0x61...0x7A: return true
    case 0..<0xC0, 0x2000...0x2BFF, 0x2E00...0x2E7F, 0xFE00...0xFE0F: return false
    default: return isFirst ? scalar.properties.isXIDStart : scalar.properties.isXIDContinue
    }
  }

  /// `Card` is `card`, `PIN` is `pin`, and `URLScheme` is `urlScheme`.
  private static func lowercasingStart(of word: String) -> String {
    let capitals = word.prefix(while: \.isUppercase).count
    let lowercaseAfter = word.dropFirst(capitals).prefix(while: \.isLowercase)
    let startsNextWord = capitals > 1 && lowercaseAfter.count > 1
    let length = startsNextWord ? capitals - 1 : capitals
    return word.prefix(length).lowercased() + word.dropFirst(length)
  }
}
