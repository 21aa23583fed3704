import DomainMoney
import Foundation

/// What a holding is worth, against what it cost.
public struct Performance: Equatable, Sendable {
  public let value: Money
  public let cost: Money
  /// Below zero for a loss.
  public let gain: Money

  public init(value: Money, cost: Money) throws(MoneyError) {
    self.value = value
    self.cost = cost
    gain = try value.subtracting(cost)
  }

  /// Nil for what cost nothing.
  public var change: Ratio? {
    cost.isPositive ? Ratio(gain.decimal / cost.decimal) : nil
  }
}
