extension UInt8 {
  static var lineFeed: UInt8 { 0x0A }
  static var carriageReturn: UInt8 { 0x0D }

  @inline(__always) var isLineBreak: Bool { self == 0x0A || self == 0x0D }
  @inline(__always) var isBlank: Bool { self == 0x20 || self == 0x09 }
  @inline(__always) var isDigit: Bool { self &- 0x30 < 10 }
  @inline(__always) var isUppercase: Bool { self &- 0x41 < 26 }

  /// Whether an ASCII byte can be part of a name: a letter, a digit, `_` or `$`.
  @inline(__always) var isWordByte: Bool {
    isIn(low: 0x03FF_0010_0000_0000, high: 0x07FF_FFFE_87FF_FFFE)
  }

  /// Whether an ASCII byte can be part of an operator: one of `! % & * + - / < = > ? ^ | ~`.
  @inline(__always) var isOperatorByte: Bool {
    isIn(low: 0xF000_AC62_0000_0000, high: 0x5000_0000_4000_0000)
  }

  @inline(__always)
  static func == (byte: UInt8, character: ASCII) -> Bool { byte == character.byte }

  @inline(__always)
  static func != (byte: UInt8, character: ASCII) -> Bool { byte != character.byte }

  @inline(__always)
  static func ~= (character: ASCII, byte: UInt8) -> Bool { byte == character.byte }

  @inline(__always)
  private func isIn(low: UInt64, high: UInt64) -> Bool {
    // `low` has a bit for each of the bytes 0 to 63, and `high` for 64 to 127.
    let mask = self < 64 ? low : self < 128 ? high : 0
    return mask &>> UInt64(truncatingIfNeeded: self) & 1 != 0
  }
}

/// Lets a byte be compared with a character literal.
struct ASCII: ExpressibleByUnicodeScalarLiteral {
  let byte: UInt8

  @inline(__always)
  init(unicodeScalarLiteral scalar: Unicode.Scalar) { byte = UInt8(truncatingIfNeeded: scalar.value) }
}

/// The part that a scalar outside ASCII plays in Swift's grammar.
enum ScalarRole {
  case word, operation, blank

  init(_ value: UInt32) {
    switch value {
    case 0xA8, 0xAA, 0xAD, 0xAF, 0xB2...0xB5, 0xB7...0xBA, 0xBC...0xBE, 0x200B...0x200D, 0x202A...0x202E,
      0x203F...0x2040, 0x2054, 0x2776...0x2793, 0x3004...0x3007, 0x3021...0x302F:
      self = .word
    case 0x80...0xA0, 0x1680, 0x2000...0x200F, 0x2028...0x202F, 0x205F, 0x3000, 0xFEFF:
      self = .blank
    case 0xA1...0xBF, 0xD7, 0xF7, 0x2010...0x205E, 0x2190...0x245F, 0x2500...0x2BFF, 0x2E00...0x2E7F, 0x3001...0x3030:
      self = .operation
    default:
      self = .word
    }
  }
}
