import DesignTokens

/// A message that stands out from the content, such as a failure or a confirmation.
public struct Notice {
  public let message: String
  public let tone: Tone

  public init(_ message: String, tone: Tone = .accent) {
    self.message = message
    self.tone = tone
  }
}
