import BankScreens
import BankTestKit
import CoreHTTP
import SandboxBank
import TestKit
import Testing

@testable import FeatureAccounts

private let strings: AccountsStrings = .english

/// The newest transaction cannot be read, and whatever leaves it out says so.
@MainActor
struct UnreadablePurchaseTests {
  private let phone: Phone
  private let feature: AccountsFeature
  private let app: ScreenProbe

  init() async throws {
    phone = try Phone()
    try phone.bank.charge("900", at: "Sofa Shop", by: "demo")
    phone.launch { request, forward in
      var response = try await forward(request)
      let json = response.body.text
      response.body = json.replacing(#""-900.00""#, with: #"{"minor":-90000}"#).data
      return response
    }
    try await phone.signIn()
    feature = AccountsFeature(on: phone)
    app = try await phone.probe(feature)
  }

  @Test func spending() async throws {
    try await app.run("press spending", expecting: strings.spendingIncomplete(1))
    try await app.run("press earlier; press earlier", not: strings.nothingSpent(anyText))
  }

  @Test(arguments: ["sofa", "payroll"])
  func aSearch(word: String) async throws {
    try await app.run("press account-1")
    try await app.run("fill search \(word)", expecting: common.unreadableItems("1"))
  }

  @Test func recentActivity() async {
    let tile = feature.tiles[1]()
    tile.model.appear(in: app)
    await app.work.settled()
    #expect(tile.render(app).text.contains(common.unreadableItems("1")))
    tile.model.close()
  }
}
