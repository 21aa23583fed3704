import BankKernel
import DomainAccount
import DomainMoney

/// A payment on top of the instalments, and what it would change. The instalment stays, and the loan ends sooner.
struct Overpayment {
  let loan: Loan
  let from: Account
  let amount: Money
  let balanceAfter: Money
  let interestSaved: Money
  let paymentsSaved: Int
  /// Nil if it closes the loan.
  let lastDue: Day?
}
