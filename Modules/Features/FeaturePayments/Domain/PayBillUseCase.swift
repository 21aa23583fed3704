import DomainAccount
import DomainMoney
import DomainPayment
import SharedKernel

/// Its draft is the id of the account to pay from.
struct PayBillUseCase: FormUseCase {
  let repository: any PaymentRepository

  func execute(
    _ account: String, given source: (accounts: [Account], payees: [Payee], bill: Bill), _ context: InputContext
  ) throws(InputError) -> Proposal<Payment, PaymentReceipt> {
    let bill = source.bill
    let from = try Input.account(account, among: source.accounts, in: bill.amount.currency, at: "from")
    guard !bill.isPaid else { throw InputError(PaymentsProblem.billIsPaid) }
    guard let payee = source.payees.first(where: { $0.id == bill.payee }) else {
      throw InputError(ServiceError.notFound)
    }
    try from.requireFunds(for: bill.amount, at: "from")
    let payment = Payment(from: from, payee: payee, amount: bill.amount, note: bill.title, bill: bill)
    return Proposal(payment, repository.send(payment))
  }
}
