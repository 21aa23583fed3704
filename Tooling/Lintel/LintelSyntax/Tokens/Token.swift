/// The smallest unit of source. Comments and `#if` lines leave none.
struct Token {
  enum Kind: UInt8 {
    case word
    case integer, float, string, regex
    case openParenthesis, closeParenthesis, openBracket, closeBracket, openBrace, closeBrace
    /// A member access, or the module selector `::`.
    case dot
    case comma, colon, semicolon, at, backslash, arrow, assign
    /// One character of an operator. `>>` is two of them, which lets it close two generic lists.
    case symbol
    /// A word after `#`.
    case poundWord
    /// Stands after the last token, so that looking ahead needs no bounds check.
    case end
  }

  struct Flags: OptionSet {
    let rawValue: UInt8

    static var startsLine: Flags { Flags(rawValue: 1) }
    static var followsSpace: Flags { Flags(rawValue: 2) }
    /// The innermost bracket around the token is a parenthesis.
    static var inParentheses: Flags { Flags(rawValue: 4) }
  }

  /// For a string, the offset of its end.
  var name: Name = .absent
  let start: UInt32
  /// The length of a word, the index of the other bracket of a pair, or the index of a string's last token.
  var extent: UInt32 = 0
  var kind: Kind
  var keyword: Keyword = .none
  var flags: Flags = []
  /// The token's first byte.
  var byte: UInt8 = 0

  var offset: Int { Int(start) }
  /// For a bracket, the index of the other one of its pair. For a string, the index of its last token.
  var partner: Int { Int(extent) }
  var startsLine: Bool { flags.contains(.startsLine) }
  var followsSpace: Bool { flags.contains(.followsSpace) }

  /// Whether the token is a word that can name something.
  var isName: Bool { kind == .word && !keyword.isReserved }

  /// Whether the token opens a group that ends at its partner.
  var opensGroup: Bool {
    switch kind {
    case .openParenthesis, .openBracket, .openBrace, .string: true
    default: false
    }
  }

  /// Whether the token ends the group, statement or file that a look-ahead started in.
  var isBoundary: Bool {
    switch kind {
    case .closeParenthesis, .closeBracket, .closeBrace, .semicolon, .end: true
    default: false
    }
  }

  var isClosingBracket: Bool { kind == .closeParenthesis || kind == .closeBracket || kind == .closeBrace }

  /// Whether no operand can start with the token, because it ends one.
  var endsOperand: Bool { isBoundary || kind == .comma || kind == .colon }

  /// Whether the token can be part of an operator's spelling.
  var isOperatorPart: Bool { kind == .symbol || kind == .arrow }

  func isSymbol(_ character: ASCII) -> Bool { kind == .symbol && byte == character }
}
