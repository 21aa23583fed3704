import BankKernel
import BankTestKit
import DomainAccount
import SandboxBank
import TestKit
import Testing

@testable import FeatureRewards

/// Disputes are Support's, and a bank may have removed that feature.
@MainActor
@Suite(.enabled(if: Bank.routes.contains("POST /v1/disputes")))
struct RefundedPointsTests {
  private struct Item: Decodable {
    let id: String
    let points: Int?
  }

  private let phone: Phone
  private let app: ScreenProbe

  init() async throws {
    phone = try await Phone.signedIn()
    app = try await phone.probe(RewardsFeature(on: phone))
  }

  private func items(of feed: String) throws -> [Item] {
    try phone.bank.items(of: feed, for: "demo").map { try JSON.decode(Item.self, from: $0) }
  }

  private var balance: Int {
    get throws { try #require(try items(of: "points").first?.points) }
  }

  /// Books what is pending, disputes one payment, and waits for the refund.
  /// - Parameter age: 0 is the newest payment.
  private func refundPayment(age: Int) async throws {
    try phone.bank.runAhead(days: 3)
    let account = try #require(try items(of: "accounts").first).id
    let history = try phone.atBank(CachedAccounts.history(account))
    let payments = history.filter { $0.counterparty == "Café Aroma" }
    let payment = try #require(payments.dropLast(age).last)
    let dispute = ["account": account, "transaction": payment.id, "reason": "unrecognised", "details": ""]
    #expect(try await phone.askBank("POST", "disputes", dispute) == nil)
    try phone.bank.runAhead(days: 11)
  }

  @Test(arguments: [(0, 10), (1, 50)])
  func aRefundTakesBackWhatThatPaymentEarned(age: Int, kept: Int) async throws {
    let before = try balance
    try phone.bank.charge("10.00", at: "Café Aroma", by: "demo")
    try await app.run("press offer-1")
    try phone.bank.charge("10.00", at: "Café Aroma", by: "demo")
    try await refundPayment(age: age)
    #expect(try balance == before + kept)
  }

  @Test func aPaymentThatEarnedNothingCostsNoPoints() async throws {
    try phone.bank.charge("0.50", at: "Café Aroma", by: "demo")
    try phone.bank.charge("10.00", at: "Café Aroma", by: "demo")
    let before = try balance
    try await refundPayment(age: 1)
    #expect(try balance == before)
  }

  @Test func eachSeededPaymentGivesBackItsOwnPoints() async throws {
    let account = try #require(try items(of: "accounts").first).id
    let history = try phone.atBank(CachedAccounts.history(account))
    let earned = try items(of: "point-entries")
    var expected: [String: Int] = [:]
    for payment in history {
      guard let points = earned.first(where: { $0.id == "points-\(payment.id)" })?.points else { continue }
      let dispute = ["account": account, "transaction": payment.id, "reason": "unrecognised", "details": ""]
      let refusal = try await phone.askBank("POST", "disputes", dispute)
      if refusal == nil { expected["points-\(payment.id)-refund"] = -points }
    }
    try phone.bank.runAhead(days: 11)
    let reversals = try items(of: "point-entries").filter { $0.id.hasSuffix("-refund") }
    #expect(!expected.isEmpty)
    #expect(reversals.count == expected.count)
    for reversal in reversals { #expect(reversal.points == expected[reversal.id]) }
  }

  @Test func pointsThatWereSpentAreOwed() async throws {
    try phone.bank.charge("400.00", at: "Café Aroma", by: "demo")
    try await app.run("press refresh; press redeem; press review; press confirm")
    let left = try balance
    try await refundPayment(age: 0)
    #expect(left < 100)
    #expect(try balance == left - 400)
    #expect(try items(of: "point-entries").last?.points == -400)
    try await app.run("open rewards; press refresh", expecting: RewardsStrings.english.belowZero)
  }
}
