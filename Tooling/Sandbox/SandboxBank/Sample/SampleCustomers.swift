import DomainMoney
import Foundation
import LinuxCrypto
import Primitives

extension CustomerStore {
  /// Two customers: `demo`, and `neighbour`, who has the same password and authenticator and fewer products.
  func seed(_ setup: Bank.Setup) throws {
    var random = SeededGenerator(seed: setup.seed)
    let authenticator = Authenticator(at: bank)
    let demo = DemoSignIn(
      username: "demo",
      password: "sandbox-" + newDigits(6),
      totpSecret: authenticator.secret)
    let settings = BankSettings(
      tokenKey: bank.entropy.bytes(32),
      signingKey: try SigningKey().pem,
      epoch: newDigits(6),
      demo: demo)
    try put(settings, in: BankSettings.collection)
    try put(.initial, in: API.Flags.collection)

    let password = try PasswordHash(demo.password, at: bank)
    for username in [demo.username, "neighbour"] {
      let isDemo = username == demo.username
      let customer = Customer(
        id: newID("customer"), username: username, password: password, authenticator: authenticator)
      let store = try enrol(
        customer, name: username.capitalized + " Customer", email: username + "@example.com")
      try store.seedAccounts(
        transactions: isDemo ? setup.transactions : min(setup.transactions, 10),
        withProducts: isDemo && setup.seedsProducts,
        using: &random)
    }
  }

  private func seedAccounts(transactions: Int, withProducts: Bool, using random: inout SeededGenerator) throws {
    let accounts = try all(API.Account.collection)
    let everyday = accounts[0]
    let savings = accounts[1]
    let balance = 1_200_000 + Int64.random(in: 0..<99_999, using: &random)
    try seedHistory(of: everyday, count: transactions, closingAt: balance, using: &random)
    try seedHistory(of: savings, count: 1, closingAt: 2_450_000, using: &random)
    guard withProducts else { return }
    let travel = try openAccount("Travel", kind: "checking", currency: Currency("EUR") ?? .usd)
    try seedHistory(of: travel, count: 1, closingAt: 86_040, using: &random)
    try seedProducts(on: everyday, savings: savings, using: &random)
  }
}
