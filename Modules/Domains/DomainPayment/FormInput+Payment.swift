import DomainAccount
import DomainMoney
import Forms
import Primitives

/// The checks that forms which move money share.
extension FormInput {
  /// What a payment is for, or nil if nothing was typed.
  public func note(_ field: Field) throws(InputError) -> String? {
    let note = try text(field, limit: 140, isOptional: true)
    return note.isEmpty ? nil : note
  }

  /// When to pay, or nil for a single payment that is made now.
  public func schedule(
    _ timing: KeyPath<Draft, TimingDraft>,
    _ context: InputContext
  ) throws(InputError) -> Schedule? {
    let date = timing.appending(path: \.date)
    let frequency = try choice(timing.appending(path: \.frequency), of: Schedule.Frequency.self)
    let start = self[date].trimmed.isEmpty ? context.today : try day(date, locale: context.locale)
    if start == context.today, frequency == .once { return nil }
    guard start > context.today else {
      throw error(PaymentProblem.notInTheFuture, at: date)
    }
    guard start <= context.today.adding(months: 24) else {
      throw error(PaymentProblem.tooFarAhead, at: date)
    }
    return Schedule(start: start, frequency: frequency)
  }

  /// Refuses an amount that the account cannot cover, as far as the device knows. The bank checks again.
  public func checkFunds(
    of account: Account,
    for amount: Money,
    at field: Field
  ) throws(InputError) {
    guard account.canCover(amount) else {
      throw error(PaymentProblem.insufficientFunds, at: field)
    }
  }
}

extension Account {
  /// False also for an amount in another currency.
  fileprivate func canCover(_ amount: Money) -> Bool {
    amount.currency == available.currency && amount.minorUnits <= available.minorUnits
  }
}
