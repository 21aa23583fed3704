import DomainMoney

/// New terms for a payment that the bank will make later.
public struct ScheduledPaymentChange {
  public let payment: ScheduledPayment
  public let amount: Money
  public let note: String?
  /// Nil if its days stay, so that a series from 31 January is not moved to the 28th by an edit in February.
  public let schedule: Schedule?
}
