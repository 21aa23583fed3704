import DomainAccount
import DomainMoney
import DomainPayment

struct History {
  let provider: any AccountProviding
  let transactions: [Transaction]
  let payees: [Payee]
  let receipts: [Receipt]

  var pendingCents: [Int] {
    transactions.filter { $0.status == .pending }.map(\.amount.cents)
  }
}
