/// A string literal that is being read.
struct OpenString {
  let token: Int
  let pounds: Int
  let isMultiline: Bool
  /// The index of the parenthesis that opened the current interpolation.
  var interpolation: Int = 0
}

extension Lexer {
  /// A string is one token, followed by each of its interpolations as a group in parentheses.
  mutating func lexString(pounds: Int) {
    let quote = index + pounds
    let isMultiline =
      bytes.matches("\"\"\"", at: quote)
      && !closesOnItsLine(from: quote + 2, pounds: pounds)
    let string = OpenString(token: tokens.count, pounds: pounds, isMultiline: isMultiline)
    emit(.string, length: pounds + (isMultiline ? 3 : 1))
    continueString(string)
  }

  /// Reads the text of a string up to its end or its next interpolation.
  mutating func continueString(_ string: OpenString) {
    let quotes = string.isMultiline ? 3 : 1
    while index < bytes.count {
      let byte = bytes[index]
      if byte == "\"", !string.isMultiline || bytes.matches("\"\"\"", at: index),
        hasPounds(string.pounds, at: index + quotes)
      {
        index += quotes + string.pounds
        break
      } else if byte == "\\", hasPounds(string.pounds, at: index + 1) {
        index += 1 + string.pounds
        if bytes[index] == "(" {
          openStrings.append(string)
          openStrings[openStrings.count - 1].interpolation = tokens.count
          return open(.openParenthesis)
        }
        if !bytes[index].isLineBreak { index += 1 }
      } else if byte.isLineBreak, !string.isMultiline {
        break
      } else {
        index &+= 1
      }
    }
    tokens[string.token].extent = UInt32(truncatingIfNeeded: tokens.count - 1)
    tokens[string.token].name = Name(fingerprint: UInt64(min(index, bytes.count)))
  }

  /// Whether this many `#` characters start at the offset.
  func hasPounds(_ pounds: Int, at start: Int) -> Bool {
    var end = start
    while end - start < pounds, bytes[end] == "#" { end += 1 }
    return end - start == pounds
  }

  /// `#"""#` is a raw string that holds one quote, not the start of a multi-line one.
  private func closesOnItsLine(from start: Int, pounds: Int) -> Bool {
    var index = start
    while pounds > 0, index < bytes.count, !bytes[index].isLineBreak {
      if bytes[index] == "\"", hasPounds(pounds, at: index + 1) { return true }
      index += 1
    }
    return false
  }
}
