import Primitives

extension LocaleID {
  private static let rightToLeftMark: String = "\u{200F}"

  /// Values on one line, such as a day and a name. From right to left, digits and Latin letters would otherwise run
  /// together with those of their neighbours.
  public func joined(_ parts: [String], separator: String = " · ") -> String {
    guard isRightToLeft, parts.count > 1 else { return parts.joined(separator: separator) }
    return Self.rightToLeftMark + parts.map(\.isolated).joined(separator: separator)
  }
}
