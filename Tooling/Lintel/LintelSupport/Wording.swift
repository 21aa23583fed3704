extension String {
  /// The text with control and direction characters spelled out, so that a name cannot drive a terminal or forge
  /// a line of a report.
  package var printable: String {
    if utf8.allSatisfy({ (0x20..<0x7F).contains($0) }) { return self }
    return escaping { scalar in
      switch scalar.value {
      case 0..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069, 0xFFFE, 0xFFFF:
        "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
      default: nil
      }
    }
  }

  /// The text with each scalar that has a replacement replaced.
  package func escaping(_ replacement: (Unicode.Scalar) -> String?) -> String {
    var result = ""
    for scalar in unicodeScalars {
      if let escaped = replacement(scalar) { result += escaped } else { result.unicodeScalars.append(scalar) }
    }
    return result
  }

  /// The text without white space at either end.
  package var trimmed: String {
    var text = drop(while: \.isWhitespace)
    while text.last?.isWhitespace == true { text.removeLast() }
    return String(text)
  }

  /// The lines of the text, whatever their endings. A final line break gives a last, empty line.
  package var lines: [String] {
    split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" || $0 == "\r" }.map(String.init)
  }

  /// Many times faster than `lowercased()`, and enough for the words of an identifier.
  package var asciiLowercased: String {
    String(decoding: utf8.map { ByteRole($0) == .upper ? $0 | 0x20 : $0 }, as: UTF8.self)
  }

  /// The numbers of a version such as 1.10.0, or nil if it has anything else.
  package var versionNumbers: [Int]? {
    let parts = split(separator: ".", omittingEmptySubsequences: false).map { Int($0) }
    return parts.contains(nil) ? nil : parts.compactMap { $0 }
  }

  package var capitalizedFirst: String { prefix(1).uppercased() + dropFirst() }

  /// The words of an identifier: `openingAPRFee_2` has opening, APR, Fee and 2.
  package var words: [String] {
    let bytes = Array(utf8)
    let role = { (index: Int) in bytes.indices.contains(index) ? ByteRole(bytes[index]) : .separator }
    var words: [String] = []
    var start = 0
    for index in bytes.indices {
      if role(index) == .separator {
        start = index + 1
        continue
      }
      let continues =
        switch (role(index), role(index + 1)) {
        case (.upper, .upper): role(index + 2) != .lower
        case (.upper, .lower), (.lower, .lower), (.digit, .digit): true
        default: false
        }
      if continues { continue }
      words.append(String(decoding: bytes[start...index], as: UTF8.self))
      start = index + 1
    }
    return words
  }

  /// The text as a Swift string literal.
  package var swiftLiteral: String { "\"" + escapedForSwift + "\"" }

  /// The text as it must stand between the quotes of a Swift string literal.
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

  /// Four digits of the text's FNV-1a hash, to tell generated names apart.
  package var fourDigitHash: String {
    let hash = utf8.reduce(UInt32(2_166_136_261)) { ($0 ^ UInt32($1)) &* 16_777_619 }
    return String(1000 + hash % 9000)
  }

  /// The text as a POSIX shell reads it back unchanged.
  package var shellQuoted: String { "'" + escaping { $0 == "'" ? "'\\''" : nil } + "'" }
}

/// The part that a byte plays in an identifier. Everything outside ASCII counts as a small letter.
private enum ByteRole {
  case upper, lower, digit, separator

  init(_ byte: UInt8) {
    switch byte {
    case 0x41...0x5A: self = .upper
    case 0x61...0x7A, 0x80...: self = .lower
    case 0x30...0x39: self = .digit
    default: self = .separator
    }
  }
}

extension Int {
  /// The number with its noun, such as "1 file" or "3 files".
  package func counting(_ noun: String, plural: String? = nil) -> String {
    "\(self) \(self == 1 ? noun : plural ?? noun + "s")"
  }
}

extension Sequence<String> {
  /// The names as a phrase, such as "a, b and c".
  package func listed(_ conjunction: String = "and") -> String {
    let names = Array(self)
    guard let last = names.last, names.count > 1 else { return names.first ?? "nothing" }
    return names.dropLast().joined(separator: ", ") + " \(conjunction) " + last
  }

  /// The lines as a text that ends in a line break, or is empty.
  package var text: String { map { $0 + "\n" }.joined() }
}

extension [String] {
  /// The names as a phrase, with a count in place of all but the first few.
  package func abridged(to limit: Int = 3) -> String {
    count <= limit + 1 ? listed() : (prefix(limit) + ["\(count - limit) more"]).listed()
  }

  /// The words as one line that a shell reads back unchanged.
  package var shellCommand: String {
    map { word in
      let isPlain = word.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "_-./+".contains($0)) }
      return isPlain && !word.isEmpty ? word : word.shellQuoted
    }.joined(separator: " ")
  }
}
