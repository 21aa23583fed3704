import DesignSystem
import Localization

/// A feature's place in the app's navigation.
public struct Tab {
  public let title: (LocaleID) -> String
  public let symbol: Symbol
  /// Whether it is in the tab bar, and not only on the home screen.
  public let isPrimary: Bool

  public init<Words: Strings>(
    _ title: KeyPath<Words, String>,
    _ symbol: Symbol,
    isPrimary: Bool = false
  ) {
    self.title = { Words(locale: $0)[keyPath: title] }
    self.symbol = symbol
    self.isPrimary = isPrimary
  }
}
