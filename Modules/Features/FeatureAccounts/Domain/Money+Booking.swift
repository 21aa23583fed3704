import DomainAccount
import DomainMoney

extension Money {
  /// This balance after a transaction. A pending one does not change it. Nil if the transaction's status is unknown,
  /// or its amount cannot be added.
  func afterBooking(_ transaction: Transaction) -> Money? {
    switch transaction.status {
    case .booked: try? adding(transaction.amount)
    case .pending: self
    case .unknown: nil
    }
  }
}
