/// A placeholder in a catalog's text, such as `%@`, `%2$lld`, `%(count)lld`, `%.2f` or `%#@cards@`.
struct FormatSpecifier {
  enum Subject {
    case value(FormatArgument.ValueType, NumberStyle)
    case substitution(name: String)
  }

  /// The index of its argument, where it gives one.
  let index: Int?
  let label: String?
  let subject: Subject

  /// Reads the specifier after a `%`, and removes it from the text. Nil for a `%` that is only text, as in `5% a year`.
  init?(reading text: inout Substring.UnicodeScalarView) {
    var rest = text
    var afterNumber = rest
    let position = Int(afterNumber.take(while: \.isDigit))
    if let position, (1...99).contains(position), afterNumber.skip("$") {
      index = position - 1
      rest = afterNumber
    } else {
      index = nil
    }
    if rest.skip("(") {
      label = rest.take { scalar in
        scalar.isASCII && (scalar.properties.isAlphabetic || scalar.isDigit || scalar == "_")
      }
      guard label != "", rest.skip(")") else { return nil }
    } else {
      label = nil
    }
    guard let subject = Self.readSubject(from: &rest) else { return nil }
    self.subject = subject
    text = rest
  }

  /// Whether a `%` between these two texts is only text, although printf would take it for a placeholder.
  ///
  /// That is so in `100%ige`, in the Turkish `%50de`, and in the escapes of a URL. `%dh` and `%02dm` are placeholders.
  static func isProse(
    before: Substring.UnicodeScalarView, after: Substring.UnicodeScalarView
  ) -> Bool {
    let startsWithHex = after.prefix(2).count(where: \.properties.isASCIIHexDigit) == 2
    if startsWithHex, endsInURL(before) { return true }
    var rest = after
    let width = rest.take(while: \.isDigit)
    let followsNumber = before.last?.isDigit == true
    let precedesNumber = !width.isEmpty && !width.hasPrefix("0")
    let letters = rest.prefix(while: \.properties.isAlphabetic)
    return (followsNumber || precedesNumber) && letters.count > 1 && letters.first != "l"
  }

  private static func endsInURL(_ text: Substring.UnicodeScalarView) -> Bool {
    let start = text.lastIndex(where: \.properties.isWhitespace) ?? text.startIndex
    return Substring(text[start...]).contains("://")
  }

  private static func readSubject(from rest: inout Substring.UnicodeScalarView) -> Subject? {
    if rest.skip("#@") {
      let name = rest.take { $0 != "@" && $0 != "%" && !$0.properties.isWhitespace }
      return rest.skip("@") ? .substitution(name: name) : nil
    }
    // printf also has a space as a flag, but in "5% deposit" no one means a placeholder.
    let padding = rest.take { $0 == "-" || $0 == "+" } + rest.take(while: \.isDigit)
    let precision = rest.skip(".") ? Int(rest.take(while: \.isDigit)) ?? 0 : nil
    _ = rest.take { "hlqztjL".unicodeScalars.contains($0) }
    guard let conversion = rest.popFirst() else { return nil }
    guard padding.count <= 3, precision ?? 0 <= 99 else { return nil }
    let modifiers = padding + (precision.map { ".\($0)" } ?? "")
    switch conversion {
    case "@", "s":
      return modifiers.isEmpty ? .value(.text, .verbatim) : nil
    case "d", "i", "u":
      return .value(.integer, modifiers.isEmpty ? .integer : .printf("%\(modifiers)ld"))
    case "x", "X":
      return .value(.integer, .printf("%\(modifiers)l\(conversion)"))
    case "f" where padding.isEmpty:
      return .value(.decimal, .fractionDigits(precision ?? 6))
    case "g" where padding.isEmpty:
      return .value(.decimal, .significantDigits(max(precision ?? 6, 1)))
    case "f", "g", "e":
      return .value(.decimal, .printf("%\(modifiers)\(conversion)"))
    default: return nil
    }
  }
}

extension Unicode.Scalar {
  fileprivate var isDigit: Bool { ("0"..."9").contains(self) }
}

extension Substring.UnicodeScalarView {
  /// Removes the prefix if the text starts with it.
  mutating func skip(_ prefix: String) -> Bool {
    guard starts(with: prefix.unicodeScalars) else { return false }
    self = dropFirst(prefix.unicodeScalars.count)
    return true
  }

  /// Removes and returns the scalars at the start that pass the test.
  mutating func take(while isWanted: (Unicode.Scalar) -> Bool) -> String {
    let taken = prefix(while: isWanted)
    self = self[taken.endIndex...]
    return String(Substring(taken))
  }
}
