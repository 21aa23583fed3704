import DomainAccount
import DomainMoney
import DomainPayment
import SharedKernel

struct TransferDraft {
  var from: String
  var to: String
  var amount: String = ""
  var note: String = ""
  var timing: TimingDraft = TimingDraft()

  /// From the first account to the next in its currency.
  init(among accounts: [Account]) {
    from = accounts.first?.id ?? ""
    to = accounts.dropFirst().first { $0.currency == accounts.first?.currency }?.id ?? ""
  }
}

enum TransferProblem: Error {
  case sameAccount, differentCurrencies
}

struct TransferUseCase: FormUseCase {
  let repository: any TransferRepository

  func execute(_ draft: TransferDraft, given accounts: [Account], _ context: InputContext) throws(InputError)
    -> Proposal<Transfer, PaymentReceipt>
  {
    let from = try Input.choice(draft.from, among: accounts, at: "from")
    let to = try Input.choice(draft.to, among: accounts, at: "to")
    guard from.id != to.id else { throw InputError(TransferProblem.sameAccount, at: "to") }
    guard from.currency == to.currency else { throw InputError(TransferProblem.differentCurrencies, at: "to") }
    let transfer = Transfer(
      from: from, to: to, amount: try Input.amount(draft.amount, from.currency, locale: context.locale),
      note: try Input.note(draft.note), schedule: try draft.timing.schedule(context))
    // A later payment draws on the funds of its own day.
    if transfer.schedule == nil { try from.requireFunds(for: transfer.amount) }
    return Proposal(transfer, repository.send(transfer))
  }
}
