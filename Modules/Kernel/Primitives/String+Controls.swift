extension String {
  private static let firstStrongIsolate: Unicode.Scalar = "\u{2068}"
  private static let popIsolate: Unicode.Scalar = "\u{2069}"

  /// The text with each control character and direction override replaced by `�`, each line break or tab by a space,
  /// and the marks of `isolated` removed.
  ///
  /// Text from a bank or a customer passes through this before it reaches a terminal or a log, where such characters
  /// would move the cursor, forge a line or reverse an amount.
  public var withoutControls: String { replacingControls(keepsIsolates: false) }

  /// Like `withoutControls`, for a renderer that orders right-to-left text. It keeps the marks of `isolated`, and
  /// pairs them so that none affects the text that follows.
  public var withoutControlsButIsolates: String { replacingControls(keepsIsolates: true) }

  /// The text between invisible marks that keep it in one piece, in its own direction, inside right-to-left text.
  public var isolated: String { "\(Self.firstStrongIsolate)\(self)\(Self.popIsolate)" }

  private func replacingControls(keepsIsolates: Bool) -> String {
    var result = String.UnicodeScalarView()
    var openIsolates = 0
    for scalar in unicodeScalars {
      switch scalar.value {
      case 0x09, 0x0A, 0x0D, 0x2028, 0x2029:
        result.append(" ")
      case 0..<0x20, 0x7F...0x9F, 0x202A...0x202E, 0x2066, 0x2067:
        result.append("\u{FFFD}")
      case 0x2068 where keepsIsolates:
        openIsolates += 1
        result.append(scalar)
      case 0x2069 where openIsolates > 0:
        openIsolates -= 1
        result.append(scalar)
      case 0x2068, 0x2069:
        continue
      default:
        result.append(scalar)
      }
    }
    result.append(contentsOf: repeatElement(Self.popIsolate, count: openIsolates))
    return String(result)
  }
}
