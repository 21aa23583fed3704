import DomainMoney
import DomainPayment
import SharedKernel

struct PayeeDraft {
  var name: String
  var iban: String
  var currency: String

  init(_ payee: Payee?) {
    name = payee?.name ?? ""
    iban = payee?.iban.grouped ?? ""
    currency = (payee?.currency ?? .usd).code
  }
}

struct SavePayeeUseCase: FormUseCase {
  let repository: any PaymentRepository
  /// Nil for a new payee.
  let id: String?

  func execute(_ draft: PayeeDraft, given payees: [Payee], _ context: InputContext) throws(InputError) -> Proposal<
    Payee.Details, Nothing
  > {
    let name = try Input.text(draft.name, at: "name", limit: 70)
    let iban = try checking("iban") { () throws(IBAN.Problem) in try IBAN(typed: draft.iban) }
    if let twin = payees.first(where: { $0.iban == iban && $0.id != id }) {
      throw InputError(PaymentsProblem.knownIBAN(name: twin.name), at: "iban")
    }
    guard let currency = Currency(draft.currency) else { throw InputError(InputProblem.notChosen, at: "currency") }
    let details = Payee.Details(name: name, iban: iban, currency: currency)
    return Proposal(details, repository.save(details, as: id))
  }
}
