extension String {
  /// The text with each control character and direction override replaced by `�`, and each line break or tab by a
  /// space.
  ///
  /// Text from a bank or a customer passes through this before it reaches a terminal or a log, where such characters
  /// would move the cursor, forge a line or reverse an amount.
  public var withoutControls: String {
    var result = String.UnicodeScalarView()
    for scalar in unicodeScalars {
      switch scalar.value {
      case 0x09, 0x0A, 0x0D, 0x2028, 0x2029: result.append(" ")
      case 0..<0x20, 0x7F...0x9F, 0x202A...0x202E, 0x2066...0x2069: result.append("\u{FFFD}")
      default: result.append(scalar)
      }
    }
    return String(result)
  }
}
