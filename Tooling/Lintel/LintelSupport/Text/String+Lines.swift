extension String {
  /// The text without white space at either end.
  package var trimmed: String {
    var text = drop(while: \.isWhitespace)
    while text.last?.isWhitespace == true { text.removeLast() }
    return String(text)
  }

  /// The lines of the text, whatever their endings. A final line break gives a last, empty line.
  package var lines: [String] {
    let lines = split(omittingEmptySubsequences: false) {
      $0 == "\n" || $0 == "\r\n" || $0 == "\r"
    }
    return lines.map(String.init)
  }
}

extension Sequence<String> {
  /// The lines as a text that ends in a line break, or is empty.
  package var text: String { map { $0 + "\n" }.joined() }
}
