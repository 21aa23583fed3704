extension String {
  /// The text with each scalar that has a replacement replaced.
  package func escaping(_ replacement: (Unicode.Scalar) -> String?) -> String {
    guard unicodeScalars.contains(where: { replacement($0) != nil }) else { return self }
    var result = ""
    // The text between two replacements is copied in one go.
    var copied = startIndex
    for index in unicodeScalars.indices {
      guard let escaped = replacement(unicodeScalars[index]) else { continue }
      result += Substring(unicodeScalars[copied..<index])
      result += escaped
      copied = unicodeScalars.index(after: index)
    }
    return copied == startIndex ? self : result + Substring(unicodeScalars[copied...])
  }

  /// The text with control and direction characters escaped, so that a name cannot control a terminal or forge
  /// a line of a report.
  package var printable: String {
    var text = self
    if text.withUTF8({ bytes in bytes.allSatisfy { $0 >= 0x20 && $0 < 0x7F } }) { return self }
    return escaping { scalar in
      switch scalar.value {
      case 0..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069, 0xFFFE, 0xFFFF:
        "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
      default: nil
      }
    }
  }

  /// The text as a Swift string literal.
  package var swiftLiteral: String { "\"" + escapedForSwift + "\"" }

  /// The text as it must be written between the quotes of a Swift string literal.
  package var escapedForSwift: String {
    let escaped = escaping { scalar in
      switch scalar {
      case "\"", "\\": "\\\(scalar)"
      case "\n": "\\n"
      default: nil
      }
    }
    return escaped.printable
  }
}
