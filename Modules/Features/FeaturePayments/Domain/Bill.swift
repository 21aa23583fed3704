import BankKernel
import DomainMoney

struct Bill: Identifiable {
  let id: String
  /// The id of the payee who sent it.
  let payee: String
  let title: String
  let amount: Money
  let due: Day
  let isPaid: Bool
}
