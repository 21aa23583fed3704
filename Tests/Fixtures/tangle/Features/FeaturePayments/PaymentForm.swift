import DomainAccount
import DomainCard
import DomainPayment

struct PaymentForm {
  let provider: any AccountProviding
  let limits: CardLimits?

  var sources: [String] { provider.names }
  var payees: [Payee] { provider.accounts.map { Payee(owning: $0) } }
}
