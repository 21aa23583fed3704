import DesignTokens

/// A paragraph. Like every component, it takes text that is already translated and formatted.
public struct Text {
  public let content: String
  public let style: TextStyle
  public let tone: Tone

  public init(_ content: String, style: TextStyle = .body, tone: Tone = .primary) {
    self.content = content
    self.style = style
    self.tone = tone
  }
}
