import BankKernel
import DomainPayment

/// What someone needs to pay into an account.
struct AccountDetails: SelfRedacting {
  let holder: String
  let iban: IBAN
  let bic: String
}
