import DomainMoney

extension API.Account: VersionedDocument {
  static let collection: DocumentCollection<Self> = .feed("accounts")

  var name: String { nickname ?? product }

  var etag: String? {
    get { nicknameEtag }
    set { nicknameEtag = newValue }
  }

  var editedValues: [String?] { [nickname] }
}

extension API.Transaction: Document {
  static func collection(of account: String) -> DocumentCollection<Self> {
    .feed("transactions." + account)
  }
}

enum AccountEndpoints {
  static let all: [Endpoint] = [
    .json("PUT", "/v1/accounts/{id}/nickname", .operation, rename),
    .json("GET", "/v1/accounts/{id}/details", .customer, details),
  ]

  private static func details(_ call: APICall) throws -> API.AccountDetails {
    let account = try call.store.get(call.id, in: API.Account.collection)
    return API.AccountDetails(holder: try call.store.profile.name, iban: account.iban, bic: API.Account.bic)
  }

  private static func rename(_ call: APICall) throws -> API.RenameReceipt {
    let nickname = try call.body(API.RenameAccountRequest.self).nickname
    try call.requireVersion(of: call.store.get(call.id, in: API.Account.collection))
    try nickname?.validated(as: "nickname", length: 1...30)
    let account = try call.store.update(call.id, in: API.Account.collection) {
      $0.nickname = nickname
    }
    return API.RenameReceipt(etag: try account.preparedForStorage().etag)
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

  /// Gives a version to each account that an earlier release has stored without one.
  func addMissingAccountVersions() throws {
    for customer in try all(Customer.collection) {
      let store = store(of: customer.id)
      for account in try store.all(API.Account.collection) where account.etag == nil {
        try store.put(account, in: API.Account.collection)
      }
    }
  }

  func currency(ofAccount id: String) throws -> Currency {
    try get(id, in: API.Account.collection).balance.currency
  }
}
