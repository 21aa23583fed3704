extension String {
  /// The text with A to Z in lower case. It is many times faster than `lowercased()`, and enough for identifiers.
  package var asciiLowercased: String {
    let bytes = utf8.map { CharacterClass($0) == .upper ? $0 | 0x20 : $0 }
    return String(decoding: bytes, as: UTF8.self)
  }

  package var capitalizedFirst: String { prefix(1).uppercased() + dropFirst() }

  /// The words of an identifier: `openingAPRFee_2` has opening, APR, Fee and 2.
  package var words: [String] {
    let bytes = Array(utf8)
    let characterClass = { (index: Int) in
      bytes.indices.contains(index) ? CharacterClass(bytes[index]) : .separator
    }
    var words: [String] = []
    var start = 0
    for index in bytes.indices {
      if characterClass(index) == .separator {
        start = index + 1
        continue
      }
      let wordContinues =
        switch (characterClass(index), characterClass(index + 1)) {
        case (.upper, .upper): characterClass(index + 2) != .lower
        case (.upper, .lower), (.lower, .lower), (.digit, .digit): true
        default: false
        }
      if wordContinues { continue }
      words.append(String(decoding: bytes[start...index], as: UTF8.self))
      start = index + 1
    }
    return words
  }
}

extension StringProtocol {
  /// Whether every character is an ASCII letter, an ASCII digit, or one of the given punctuation marks.
  package func isASCIIAlphanumeric(or punctuation: String = "") -> Bool {
    allSatisfy {
      $0.isASCII && ($0.isLetter || $0.isNumber || punctuation.contains($0))
    }
  }
}

/// The class of one byte of an identifier. Everything outside ASCII counts as lower case.
private enum CharacterClass {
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
