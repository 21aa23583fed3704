import BankTestKit
import DomainAccount
import DomainMoney
import SandboxBank
import TestKit
import Testing

@testable import FeatureRewards

private let strings: RewardsStrings = .english
private let notAllowed: RedemptionProblem = .notAllowed(minimum: 500, step: 100)

@MainActor
struct RewardsTests {
  private let phone: Phone
  private let app: ScreenProbe

  init() async throws {
    phone = try await Phone.signedIn()
    app = try await phone.probe(RewardsFeature(on: phone))
  }

  @Test(arguments: [
    ("fill points 400", notAllowed.english),
    ("fill points 550", notAllowed.english),
    ("fill points 90,000", strings.redemptionProblemMoreThanHeld(anyText)),
    ("fill account Travel", AccountProblem.wrongCurrency(needed: .usd).english),
  ])
  func aRedemptionIsChecked(step: String, problem: String) async throws {
    try await app.run("press redeem; \(step); press review", expecting: problem)
  }

  @Test func anActivatedOfferMultipliesPoints() async throws {
    try await app.run("press offer-1", expecting: strings.active)
    try phone.bank.charge("10.99", at: "Café Aroma", by: "demo")
    try await app.run("press history")
    try await app.run("press refresh", expecting: "Jan 15, 2027 | Café Aroma | 50")
  }
}

extension RewardsFeature {
  @MainActor
  init(on phone: Phone) {
    let accounts = phone.provideAccounts()
    self.init(dependencies: .init(backend: phone.backend, accounts: accounts))
  }
}
