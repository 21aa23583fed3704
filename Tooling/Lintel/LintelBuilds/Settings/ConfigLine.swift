import LintelSupport

/// A line of an .xcconfig file that has an effect.
enum ConfigLine {
  case include(String)
  case assignment(SettingAssignment)

  /// The lines of a file. Xcode passes over one that it cannot make sense of, and so does this.
  static func all(in text: String, of file: String) -> [ConfigLine] {
    var scanner = ByteScanner(text, file: file)
    var lines: [ConfigLine] = []
    while !scanner.isAtEnd {
      scanner.take(while: \.isSpaceOrTab)
      let line = scanner.skip("#") ? scanner.takeInclude() : scanner.takeAssignment()
      if let line { lines.append(line) }
      scanner.takeLine()
      scanner.advance()
    }
    return lines
  }
}

extension ByteScanner {
  fileprivate mutating func takeInclude() -> ConfigLine? {
    take(while: \.isSpaceOrTab)
    guard skip("include?") || skip("include") else { return nil }
    take(while: \.isSpaceOrTab)
    guard skip("\"") else { return nil }
    return takeString(closedBy: "\"", spansLines: false).map(ConfigLine.include)
  }

  fileprivate mutating func takeAssignment() -> ConfigLine? {
    var key = takeWord()
    take(while: \.isSpaceOrTab)
    while isAt("[") {
      key += take { $0 != UInt8(ascii: "]") && $0 != .newline } + "]"
      guard skip("]") else { return nil }
      take(while: \.isSpaceOrTab)
    }
    guard !key.isEmpty, skip("=") else { return nil }
    // A backslash continues the value on the next line.
    var parts: [String] = []
    var part = takeValue()
    while part.hasSuffix("\\") {
      parts.append(String(part.dropLast()).trimmed)
      advance()
      part = takeValue()
    }
    let value = (parts + [part]).filter { !$0.isEmpty }.joined(separator: " ")
    return .assignment(SettingAssignment(key: key, value: value))
  }

  /// The rest of the line, without its comment and a last semicolon.
  private mutating func takeValue() -> String {
    var text = ""
    repeat {
      text += take { $0 != UInt8(ascii: "/") && $0 != .newline }
      guard isAt("/"), !isAt("/", 1) else { break }
      text += takeByte()
    } while !isAtEnd
    takeLine()
    let value = text.trimmed
    return value.hasSuffix(";") ? String(value.dropLast()).trimmed : value
  }
}
