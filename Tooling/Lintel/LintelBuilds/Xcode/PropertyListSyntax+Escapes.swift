extension PropertyListSyntax {
  private static let controlEscapes: [Unicode.Scalar: String] = [
    "n": "\n", "r": "\r", "t": "\t", "b": "\u{8}", "f": "\u{C}", "v": "\u{B}",
  ]

  /// Resolves backslash escapes. One with digits gives a UTF-16 code unit, so two of them may form one character.
  func unescape(_ text: String) -> String {
    var rest = text.unicodeScalars[...]
    var units: [UInt16] = []
    while let scalar = rest.popFirst() {
      guard scalar == "\\", let escaped = rest.popFirst() else {
        units += scalar.utf16
        continue
      }
      let digits = String(rest.prefix(digitCount(after: escaped)))
      if let code = UInt16(digits, radix: 16) {
        units.append(code)
        rest = rest.dropFirst(digits.utf8.count)
      } else if isJSON, escaped == "\n" || escaped == "\r" {
        // The text goes on in the next line.
        if escaped == "\r", rest.first == "\n" { rest = rest.dropFirst() }
      } else {
        units += (Self.controlEscapes[escaped] ?? String(escaped)).utf16
      }
    }
    return String(decoding: units, as: UTF16.self)
  }

  private func digitCount(after letter: Unicode.Scalar) -> Int {
    switch letter {
    case "U" where !isJSON, "u" where isJSON: 4
    case "x" where isJSON: 2
    default: 0
    }
  }
}
