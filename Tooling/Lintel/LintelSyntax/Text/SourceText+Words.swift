extension SourceText {
  /// The runs of letters, digits and underscores in a range.
  package func words(in range: Range<Int>) -> [Name] {
    withBytes { bytes in
      var words: [Name] = []
      var start = range.lowerBound
      for end in range.lowerBound...range.upperBound where end == range.upperBound || !bytes[end].isWordByte {
        if end > start { words.append(Name(bytes, from: start, to: end)) }
        start = end + 1
      }
      return words
    }
  }

  /// The name that ends the string literal in this range, if it is the whole literal or follows a dot.
  package func lastName(inStringLiteral range: Range<Int>) -> Name? {
    withBytes { bytes in
      let end = range.upperBound - 1
      var start = end
      while start > range.lowerBound, bytes[start - 1].isWordByte { start -= 1 }
      guard start < end, start > range.lowerBound else { return nil }
      let isWholeName = bytes[start - 1] == "\"" || bytes[start - 1] == "."
      return isWholeName ? Name(bytes, from: start, to: end) : nil
    }
  }
}
