import DomainMoney
import Forms
import Localization
import Operations
import Primitives

/// Changes the amount, the note or the days of a later or recurring payment.
public struct ChangeScheduledPaymentUseCase: FormUseCase {
  private let submit: @MainActor (ScheduledPaymentChange) -> Submission<Nothing>

  public init(submit: @escaping @MainActor (ScheduledPaymentChange) -> Submission<Nothing>) {
    self.submit = submit
  }

  public var editedObject: EditedObject<ScheduledPaymentDraft, ScheduledPayment>? {
    EditedObject(fields: [\.amount, \.note, \.timing.date, \.timing.frequency], version: \.version)
  }

  public func execute(
    _ draft: ScheduledPaymentDraft,
    given payment: ScheduledPayment,
    _ context: InputContext
  ) throws(InputError) -> Proposal<ScheduledPaymentChange, Nothing> {
    let input = FormInput(draft)
    let change = ScheduledPaymentChange(
      payment: payment,
      amount: try input.amount(\.amount, in: payment.amount.currency, locale: context.locale),
      note: try input.note(\.note),
      schedule: try newSchedule(input, of: payment, context))
    return Proposal(change, submit(change))
  }

  /// Nil if the days stay. A payment that was missed needs a new day.
  private func newSchedule(
    _ input: FormInput<ScheduledPaymentDraft>,
    of payment: ScheduledPayment,
    _ context: InputContext
  ) throws(InputError) -> Schedule? {
    let original = input.draft.original
    let hasSameDay = Day(typed: input[\.timing.date], locale: context.locale) == original.next
    let hasSameFrequency = input[\.timing.frequency] == original.frequency.rawValue
    if hasSameDay, hasSameFrequency, payment.status != .missed { return nil }
    guard let schedule = try input.schedule(\.timing, context) else {
      throw input.error(PaymentProblem.notInTheFuture, at: \.timing.date)
    }
    return schedule
  }
}
