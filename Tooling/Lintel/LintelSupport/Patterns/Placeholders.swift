/// Words in braces, such as `{name}`, which a pattern captures and another text repeats.
package enum Placeholders {
  /// The text split into literal segments and placeholders. A placeholder's text is its word, without the braces.
  static func segments(of text: String) -> [(text: String, isPlaceholder: Bool)] {
    var segments: [(text: String, isPlaceholder: Bool)] = []
    var literalStart = text.startIndex
    var rest = text[...]
    while let brace = rest.firstIndex(of: "{") {
      rest = rest[brace...].dropFirst()
      let word = rest.prefix { $0.isLetter || $0.isNumber }
      guard !word.isEmpty, rest[word.endIndex...].first == "}" else { continue }
      segments.append((String(text[literalStart..<brace]), false))
      segments.append((String(word), true))
      rest = rest[word.endIndex...].dropFirst()
      literalStart = rest.startIndex
    }
    return segments + [(String(text[literalStart...]), false)]
  }

  package static func words(in text: String) -> [String] {
    segments(of: text).filter(\.isPlaceholder).map(\.text)
  }

  /// The text with each placeholder replaced. One that has no value stays as it is.
  package static func fill(
    _ text: String,
    with value: (String) -> String?
  ) -> String {
    let filled = segments(of: text).map { segment in
      guard segment.isPlaceholder else { return segment.text }
      return value(segment.text) ?? "{\(segment.text)}"
    }
    return filled.joined()
  }
}
