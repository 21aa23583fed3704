import DomainMoney
import SharedKernel

struct Account: Document {
  private struct Naming: Decodable {
    let nickname: String?
  }

  static let shelf: Shelf<Account> = .feed("accounts")

  let id: String
  let kind: String
  let product: String
  var nickname: String?
  let lastDigits: String
  var balance: Amount
  /// The balance, less card payments that are not booked yet.
  var available: Amount

  var name: String { nickname ?? product }

  static let endpoints: [Endpoint] = [
    .change("PUT", "/v1/accounts/{id}/nickname") { call in
      let nickname = try call.body(Naming.self).nickname?.checked("nickname", 1...30)
      try call.desk.update(call.id, in: shelf) { $0.nickname = nickname }
    }
  ]
}

struct Transaction: Document {
  let id: String
  let day: Day
  let counterparty: String
  var note: String?
  let amount: Amount
  var status: String = "booked"
  let category: String
  let reference: String

  static func shelf(of account: String) -> Shelf<Transaction> { .feed("transactions." + account) }
}

extension Desk {
  @discardableResult
  func openAccount(_ product: String, kind: String, currency: Currency = .usd) throws -> Account {
    let zero = Amount(0, currency)
    let account = Account(
      id: newID("acc"), kind: kind, product: product, lastDigits: newDigits(4), balance: zero, available: zero)
    try put(account, in: Account.shelf)
    return account
  }
}
