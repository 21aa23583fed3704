import BankKernel
import DomainPayment

/// The account at another bank that gets the customer's money when they are erased.
struct Payout: SelfRedacting, Equatable {
  let name: String
  let iban: IBAN
}
