import Localization
import Primitives

/// The customer's locale and the bank's calendar day, which decide what typed text means.
public struct InputContext: Sendable {
  public let locale: LocaleID
  public let today: Day

  public init(locale: LocaleID, today: Day) {
    self.locale = locale
    self.today = today
  }
}
