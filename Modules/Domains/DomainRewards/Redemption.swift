import DomainMoney

/// How points become money: one point is one minor unit.
public enum Redemption {
  public static let minimum: Int = 500
  /// Points are redeemed in multiples of this.
  public static let step: Int = 100

  public static func isAllowed(_ points: Int) -> Bool {
    points >= minimum && points % step == 0
  }

  public static func value(of points: Int, in currency: Currency) -> Money {
    Money(minorUnits: Int64(points), currency)
  }

  /// The most of a balance that can be redeemed.
  public static func most(of balance: Int) -> Int {
    balance >= minimum ? balance - balance % step : 0
  }
}
