import DomainAccount
import DomainCard
import DomainMoney
import DomainPayment

struct CardDetails {
  let state: CardState
  let limits: CardLimits
  let purchases: [Transaction]
  let lastRepayment: Receipt?

  func allows(_ amount: Money) -> Bool { state == .active && limits.allows(amount) }
}
