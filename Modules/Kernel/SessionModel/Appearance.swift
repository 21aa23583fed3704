/// How the customer wants the app to look on this device. Nil follows the system.
public struct Appearance: Codable, Equatable, Sendable {
  public var locale: String?
  public var theme: String?
  /// Whether amounts show without being revealed on each screen. Nil means that they do not.
  public var showsAmounts: Bool?

  public init(locale: String? = nil, theme: String? = nil, showsAmounts: Bool? = nil) {
    self.locale = locale
    self.theme = theme
    self.showsAmounts = showsAmounts
  }
}
