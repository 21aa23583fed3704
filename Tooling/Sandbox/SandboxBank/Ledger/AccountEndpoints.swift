import DomainMoney

extension API.Account: Document {
  static let collection: DocumentCollection<Self> = .feed("accounts")

  var name: String { nickname ?? product }
}

extension API.Transaction: Document {
  static func collection(of account: String) -> DocumentCollection<Self> {
    .feed("transactions." + account)
  }
}

enum AccountEndpoints {
  static let all: [Endpoint] = [
    .command("PUT", "/v1/accounts/{id}/nickname", .operation, rename),
    .json("GET", "/v1/accounts/{id}/details", .customer, details),
  ]

  private static func details(_ call: APICall) throws -> API.AccountDetails {
    let account = try call.store.get(call.id, in: API.Account.collection)
    return API.AccountDetails(holder: try call.store.profile.name, iban: account.iban, bic: API.Account.bic)
  }

  private static func rename(_ call: APICall) throws {
    let nickname = try call.body(API.RenameAccountRequest.self).nickname
    try nickname?.validated(as: "nickname", length: 1...30)
    try call.store.update(call.id, in: API.Account.collection) {
      $0.nickname = nickname
    }
  }
}

extension CustomerStore {
  @discardableResult
  func openAccount(_ product: String, kind: String, currency: Currency = .usd) throws -> API.Account {
    let account = API.Account(
      id: newID("acc"),
      kind: kind,
      product: product,
      lastDigits: newDigits(4),
      balance: Amount(0, currency),
      available: Amount(0, currency))
    try put(account, in: API.Account.collection)
    return account
  }

  func currency(ofAccount id: String) throws -> Currency {
    try get(id, in: API.Account.collection).balance.currency
  }
}
