import Foundation

extension String {
  /// Typed or pasted text in its plainest form: ASCII digits for any script's, full-width letters as ASCII, each kind
  /// of space as a plain one, no invisible marks, and no space at either end.
  public var normalizedForInput: String {
    var result = String.UnicodeScalarView()
    for scalar in unicodeScalars where scalar.properties.generalCategory != .format {
      let isDigit = scalar.properties.generalCategory == .decimalNumber
      if isDigit, let digit = scalar.properties.numericValue {
        result.append(Unicode.Scalar(0x30 + UInt8(digit)))
      } else if (0xFF01...0xFF5E).contains(scalar.value) {
        result.append(Unicode.Scalar(UInt8(scalar.value - 0xFEE0)))
      } else {
        result.append(scalar.properties.isWhitespace ? " " : scalar)
      }
    }
    return String(result).trimmed
  }

  public var trimmed: String { trimmingCharacters(in: .whitespacesAndNewlines) }

  /// A code as people copy it, such as `123 456`, with only its characters left.
  public var withoutSpaces: String { normalizedForInput.filter { $0 != " " } }
}

extension Character {
  public var isASCIIDigit: Bool { isASCII && isWholeNumber }
}
