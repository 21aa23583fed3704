import BankScreens
import BankTestKit
import DomainPayment
import SandboxBank
import TestKit
import Testing

@testable import FeatureAccounts

private let strings: AccountsStrings = .english

@MainActor
struct ReceiveMoneyTests {
  private let phone: Phone
  private let app: ScreenProbe

  init() async throws {
    phone = try await Phone.signedIn()
    app = try await phone.probe(AccountsFeature(on: phone))
  }

  @Test func moneyThatIsSentToTheShownIBANArrives() async throws {
    try await app.run(
      "press account-2; press receive",
      expecting: "\(strings.holder) | Demo Customer")
    let iban = try IBAN(typed: app.value(after: strings.iban))
    try phone.bank.deposit("25.50", into: iban.grouped, from: "Aunt", for: "neighbour")
    try await app.run(
      "back; press refresh; press reveal",
      expecting: "Aunt | \(strings.categoryIncome) | +$25.50", "$24,525.50")
    #expect(try phone.bank.audit() == [])
  }

  @Test func theDetailsAreNotKeptOnTheDevice() async throws {
    try await app.run("press account-1; press receive", expecting: strings.iban)
    await phone.goOffline()
    try await app.run("back")
    try await app.run("press receive", expecting: common.retry, not: strings.iban)
  }

  @Test(arguments: [("0", nil), ("1000000.01", nil), ("5", "GB82WEST12345698765432")])
  func aBadDepositIsRefused(amount: String, account: String?) throws {
    #expect(throws: BackOfficeError.self) { try phone.bank.deposit(amount, into: account, from: "Aunt", for: "demo") }
    #expect(try phone.posted == [])
  }
}
