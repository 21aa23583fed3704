import DomainMoney
import Foundation

/// How equal monthly payments pay off a balance, to the cent. Interest is rounded each month, with a half going up,
/// and the last payment closes the balance.
public struct Amortization: Equatable, Sendable {
  public struct Line: Equatable, Sendable {
    public let payment: Money
    public let interest: Money
    public let principal: Money
    /// What is left after this payment.
    public let balance: Money
  }

  public static let longestTerm: Int = 600

  public let lines: [Line]
  public let totalInterest: Money

  /// - Parameter months: The most payments that there may be. After an overpayment there are fewer.
  public init(
    balance: Money,
    annualRate: Ratio,
    payment: Money,
    months: Int
  ) throws(MoneyError) {
    var lines: [Line] = []
    var balance = balance
    var total = Money.zero(balance.currency)
    let mostPayments = min(months, Self.longestTerm)
    while balance.isPositive {
      // Dividing last keeps an exact half exact.
      let exactInterest = Decimal(balance.minorUnits) * annualRate.value / 12
      let interest = try Self.rounded(exactInterest, balance.currency)
      let owed = try balance.adding(interest)
      let isLast = try !owed.exceeds(payment) || lines.count + 1 >= mostPayments
      let paid = isLast ? owed : payment
      balance = try owed.subtracting(paid)
      total = try total.adding(interest)
      let principal = try paid.subtracting(interest)
      lines.append(Line(payment: paid, interest: interest, principal: principal, balance: balance))
    }
    self.lines = lines
    totalInterest = total
  }

  /// The equal payment that pays off a principal in so many periods.
  public static func payment(
    on principal: Money,
    annualRate: Ratio,
    periods: Int,
    perYear: Int = 12
  ) throws(MoneyError) -> Money {
    guard (1...longestTerm).contains(periods) else { throw .overflow }
    let rate = annualRate.value / Decimal(perYear)
    let growth = pow(1 + rate, periods)
    let whole = Decimal(principal.minorUnits)
    let exact = rate == 0 ? whole / Decimal(periods) : whole * rate * growth / (growth - 1)
    return try rounded(exact, principal.currency)
  }

  private static func rounded(
    _ minorUnits: Decimal,
    _ currency: Currency
  ) throws(MoneyError) -> Money {
    guard let rounded = FixedPoint.rounded(minorUnits) else { throw .overflow }
    return Money(minorUnits: rounded, currency)
  }
}
