import DomainMoney
import Localization
import Primitives

/// The fields of a standing order that can be changed.
public struct ScheduledPaymentDraft {
  public var amount: String
  public var note: String
  public var timing: TimingDraft = TimingDraft()
  /// The payment as the form first showed it. The bank may have moved on to its next day since.
  let original: ScheduledPayment

  public init(_ payment: ScheduledPayment, locale: LocaleID) {
    original = payment
    amount = payment.amount.typed(locale)
    note = payment.note ?? ""
    timing.date = payment.next.description
    timing.frequency = payment.frequency.rawValue
  }
}
