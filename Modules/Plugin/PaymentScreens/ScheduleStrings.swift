import DomainPayment
import Localization
import ScreenKit

/// Words for when a payment is made.
extension ScheduleStrings: CatalogStrings {
  /// Declared here too, so that a caller need not import Localization.
  public init(locale: LocaleID) {
    self.init(locale: locale.foundation)
  }

  public func name(of frequency: Schedule.Frequency) -> String {
    switch frequency {
    case .once: frequencyOnce
    case .weekly: frequencyWeekly
    case .monthly: frequencyMonthly
    case .unknown: CommonStrings(locale: locale).unknown
    }
  }
}
