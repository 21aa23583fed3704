/// One side of a payment.
enum Party {
  /// A customer's account, by its id.
  case account(String)
  /// An account of the bank's own, such as `clearing`, and the name that the customer's history shows for it.
  case bank(String, name: String)

  /// Its account in the ledger.
  var id: String {
    switch self {
    case .account(let id): id
    case .bank(let account, _): "bank:" + account
    }
  }
}
