import Primitives

/// When a payment is made.
public struct Schedule: Equatable, Sendable {
  public enum Frequency: String, Sendable {
    case once, weekly, monthly, unknown

    public static let offered: [Frequency] = [.once, .weekly, .monthly]
  }

  public let start: Day
  public let frequency: Frequency

  public init(start: Day, frequency: Frequency) {
    self.start = start
    self.frequency = frequency
  }

  /// The day of a payment of the series, counted from 0, or nil if there is no such payment.
  public func day(at index: Int) -> Day? {
    switch frequency {
    case .once, .unknown: index == 0 ? start : nil
    case .weekly: start.adding(days: index * 7)
    case .monthly: start.adding(months: index)
    }
  }
}
