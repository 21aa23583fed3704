import DomainAccount
import DomainMoney
import DomainPayment
import SharedKernel

struct PaymentDraft {
  var from: String
  var payee: String
  var amount: String = ""
  var note: String = ""
  var timing: TimingDraft = TimingDraft()
}

/// Pays a payee. One in another currency than the account is paid on a quote.
struct PayUseCase: FormUseCase {
  let repository: any PaymentRepository

  func execute(_ draft: PaymentDraft, given source: (accounts: [Account], payees: [Payee]), _ context: InputContext)
    async throws(InputError) -> Proposal<Payment, PaymentReceipt>
  {
    let from = try Input.choice(draft.from, among: source.accounts, at: "from")
    var payment = Payment(
      from: from, payee: try Input.choice(draft.payee, among: source.payees, at: "payee"),
      amount: try Input.amount(draft.amount, from.currency, locale: context.locale), note: try Input.note(draft.note),
      schedule: try draft.timing.schedule(context))
    if payment.schedule == nil { try from.requireFunds(for: payment.amount) }
    if payment.payee.currency != from.currency {
      guard payment.schedule == nil else { throw InputError(PaymentsProblem.abroadIsImmediate, at: "date") }
      let quote = try await asking { [payment] () throws(ServiceError) in try await repository.quote(for: payment) }
      try from.requireFunds(for: (try? payment.amount.adding(quote.fee)) ?? payment.amount)
      payment.quote = quote
    }
    return Proposal(payment, repository.send(payment))
  }
}
