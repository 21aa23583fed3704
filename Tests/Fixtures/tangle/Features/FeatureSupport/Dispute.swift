import DomainAccount
import DomainCard
import DomainMoney
import DomainPayment

struct Dispute {
  let transaction: Transaction
  let payee: Payee
  let card: CardState

  var refund: Money { transaction.amount }
}
