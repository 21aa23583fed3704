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

  package var capitalizedFirst: String { prefix(1).uppercased() + dropFirst() }

  /// The words of an identifier: `openingAPRFee_2` has opening, APR, Fee and 2.
  package var words: [String] {
    let characters = Array(self)
    var words: [String] = []
    var isInWord = false
    for (index, character) in characters.enumerated() {
      defer { isInWord = character.isLetter || character.isNumber }
      guard character.isLetter || character.isNumber else { continue }
      let endsAcronym = characters.dropFirst(index + 1).first?.isLowercase == true
      let continues =
        isInWord && character.isNumber == characters[index - 1].isNumber
        && !(character.isUppercase && (!characters[index - 1].isUppercase || endsAcronym))
      if continues { words[words.count - 1].append(character) } else { words.append(String(character)) }
    }
    return words
  }

  /// The text as a POSIX shell reads it back unchanged.
  package var shellQuoted: String { "'" + escaping { $0 == "'" ? "'\\''" : nil } + "'" }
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
