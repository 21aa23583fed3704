import DomainPayment
@_exported import FeatureInterface
@_exported import FormKit
@_exported import MoneyScreens
@_exported import PaymentScreens
@_exported import ScreenKit

/// The released name of `CommonStrings`.
public typealias KitStrings = CommonStrings

/// The words that have moved to `ScheduleStrings`.
extension CommonStrings {
  private var schedule: ScheduleStrings { ScheduleStrings(locale: locale) }

  public var dateHint: String { "\(schedule.dateHint) · \(dayExample)" }
  public var repeats: String { schedule.repeats }
  public var when: String { schedule.when }
  public var now: String { schedule.now }
  public var scheduled: String { schedule.scheduled }
  public var missed: String { schedule.missed }

  public func cancel(_ name: String) -> String { schedule.cancel(name) }
  public func name(of frequency: Schedule.Frequency) -> String { schedule.name(of: frequency) }
}
