import Foundation

/// What the bank lends. The app checks it for a quick answer, and the bank again.
public enum LoanTerms {
  public static let months: ClosedRange<Int> = 6...84
  /// In whole units of the account's currency.
  public static let amounts: ClosedRange<Decimal> = 500...50_000
}
