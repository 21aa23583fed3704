import DomainAccount
import DomainMoney
import DomainPayment
import Forms
import ServiceErrors

struct PaymentDraft {
  var from: String
  var payee: String
  var amount: String = ""
  var note: String = ""
  var timing: TimingDraft = TimingDraft()
}

/// Pays a payee. A payee whose currency is not the account's is paid on a quote.
struct PayUseCase: FormUseCase {
  let repository: any PaymentRepository

  func execute(
    _ draft: PaymentDraft, given parties: PaymentParties, _ context: InputContext
  ) async throws(InputError) -> Proposal<Payment, PaymentReceipt> {
    let input = FormInput(draft)
    let from = try input.choice(\.from, among: parties.accounts)
    var payment = Payment(
      from: from,
      payee: try input.choice(\.payee, among: parties.payees),
      amount: try input.amount(\.amount, in: from.currency, locale: context.locale),
      note: try input.note(\.note),
      schedule: try input.schedule(\.timing, context))
    if payment.schedule == nil {
      try input.checkFunds(of: from, for: payment.amount, at: \.amount)
    }
    if payment.payee.currency != from.currency {
      guard payment.schedule == nil else {
        throw input.error(PaymentsProblem.abroadIsImmediate, at: \.timing.date)
      }
      payment.quote = try await mapToFormError { [payment] () throws(ServiceError) in
        try await repository.quote(for: payment)
      }
      try input.checkFunds(of: from, for: payment.totalWithFee ?? payment.amount, at: \.amount)
    }
    return Proposal(payment, repository.send(payment))
  }
}
