import DomainAccount
import DomainMoney
import DomainPayment
import Forms

struct TransferUseCase: FormUseCase {
  let repository: any TransferRepository

  func execute(
    _ draft: TransferDraft, given accounts: [Account], _ context: InputContext
  ) throws(InputError) -> Proposal<Transfer, PaymentReceipt> {
    let input = FormInput(draft)
    let from = try input.choice(\.from, among: accounts)
    let to = try input.choice(\.to, among: accounts)
    guard from.id != to.id else {
      throw input.error(TransferProblem.sameAccount, at: \.to)
    }
    guard from.currency == to.currency else {
      throw input.error(TransferProblem.differentCurrencies, at: \.to)
    }
    let transfer = Transfer(
      from: from,
      to: to,
      amount: try input.amount(\.amount, in: from.currency, locale: context.locale),
      note: try input.note(\.note),
      schedule: try input.schedule(\.timing, context))
    // A later transfer draws on the funds of its own day.
    if transfer.schedule == nil {
      try input.checkFunds(of: from, for: transfer.amount, at: \.amount)
    }
    return Proposal(transfer, repository.send(transfer))
  }
}
