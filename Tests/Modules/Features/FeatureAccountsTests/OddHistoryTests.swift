import BankScreens
import BankTestKit
import CoreHTTP
import Foundation
import TestKit
import TestSupport
import Testing

@testable import FeatureAccounts

/// A history in which one transaction is not as the contract of this release has it.
@MainActor
struct OddHistoryTests {
  private let phone: Phone

  init() throws { phone = try Phone(transactions: 12, hasProducts: false) }

  private func openHistory(replacing old: String, with new: String) async throws -> ScreenProbe {
    phone.launch { request, forward in
      var response = try await forward(request)
      if request.target.contains("/feeds/transactions") {
        let json = response.body.text
        response.body = json.replacing(old, with: new, maxReplacements: 1).data
      }
      return response
    }
    try await phone.signIn()
    let feature = AccountsFeature(on: phone)
    let app = try await phone.probe(feature)
    try await app.run("press account-1; press reveal", expecting: "Payroll")
    return app
  }

  private func statement(from app: ScreenProbe) async throws -> [Substring] {
    try await app.run("press statement")
    try await app.run("press export", expecting: common.savedAs(anyText))
    let csv = try phone.folder.read("exports/statement-2027-01-15.csv")
    return csv.split(separator: "\r\n")
  }

  @Test func anAmountThatIsPaddedWithZerosIsShown() async throws {
    let app = try await openHistory(replacing: #"","currency""#, with: #"000","currency""#)
    #expect(app.shows("Opening deposit"))
    #expect(!app.shows(common.unreadableItems(anyText)))
  }

  @Test(arguments: ["BGN", "QQQ"])
  func aCurrencyThatIsNotCurrentIsShown(code: String) async throws {
    let app = try await openHistory(replacing: #""USD""#, with: "\"\(code)\"")
    try await app.run(
      "",
      expecting: "Opening deposit", code,
      not: common.unreadableItems(anyText))
    #expect(try await statement(from: app).count { $0.contains(",\(code),") } == 1)
  }

  @Test(arguments: [(#""USD""#, "840"), (#""day":""#, #""day":"on "#), (#""counterparty""#, #""party""#)])
  func anUnreadableTransactionIsCountedAndHidesNoOther(old: String, new: String) async throws {
    let app = try await openHistory(replacing: old, with: new)
    try await app.run(
      "",
      expecting: common.unreadableItems("1"),
      not: "Opening deposit")
    let lines = try await statement(from: app)
    #expect(lines.count == 13)
    #expect(lines.count { $0.contains("unreadable") } == 1)
  }
}
