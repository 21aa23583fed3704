import DomainMoney

public struct CardLimits {
  public let daily: Money

  public func allows(_ amount: Money) -> Bool { amount.cents <= daily.cents }
}
