import BankTestKit
import SandboxBank
import TestKit
import Testing

@testable import FeatureRewards

@MainActor
struct RewardsTests {
  private let phone: Phone
  private let app: ScreenProbe

  init() async throws {
    phone = try await Phone.signedIn()
    app = try await phone.probe(
      RewardsFeature(dependencies: .init(backend: phone.backend, accounts: phone.provideAccounts())))
  }

  @Test(arguments: [
    ("fill points 400", "500 points or more"), ("fill points 550", "steps of 100"),
    ("fill points 90,000", "no more than that"), ("fill account Travel", "in USD"),
  ])
  func aRedemptionIsChecked(step: String, problem: String) async throws {
    try await app.run("press redeem; \(step); press review", expecting: problem)
  }

  @Test func anActivatedOfferMultipliesPoints() async throws {
    try await app.run("press offer-1", expecting: "Active")
    try phone.bank.charge("10.99", at: "Café Aroma", by: "demo")
    try await app.run("press history; press refresh", expecting: "Jan 15, 2027 | Café Aroma | 50")
  }
}
