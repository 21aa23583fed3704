import BankScreens
import BankTestKit
import CoreHTTP
import DomainAccount
import DomainMoney
import SandboxBank
import TestKit
import Testing

@testable import FeatureAccounts

private let strings: AccountsStrings = .english

@MainActor
struct ActivityTests {
  private func transaction(
    _ amount: String,
    _ category: Transaction.Category,
    in code: String = "USD"
  ) throws -> Transaction {
    Transaction(
      id: amount, day: try #require(Day(iso: "2027-01-15")), counterparty: "",
      amount: try money(amount, in: code), category: category, reference: "")
  }

  private func money(_ amount: String, in code: String = "USD") throws -> Money {
    let currency = try #require(Currency(code))
    return try #require(Money(decimalString: amount, currency))
  }

  @Test func spendingIsNetOfRefundsAndLeavesOutOwnMoney() throws {
    let purchases = try [
      transaction("-10", .groceries), transaction("-5.50", .groceries),
      transaction("-40", .shopping), transaction("-3", .dining),
      transaction("-100", .loan), transaction("-8", .dining, in: "EUR"),
    ]
    let refunds = try [transaction("15", .shopping), transaction("3", .dining)]
    let notSpending = try [
      transaction("5000", .loan), transaction("-700", .transfer),
      transaction("-200", .investment), transaction("900", .income),
    ]
    let dollarParts = try [
      Spending.Part(category: .loan, amount: money("100")),
      Spending.Part(category: .shopping, amount: money("25")),
      Spending.Part(category: .groceries, amount: money("15.50")),
    ]
    let euroPart = Spending.Part(category: .dining, amount: try money("8", in: "EUR"))
    let dollars = Spending(parts: dollarParts, total: try money("140.50"))
    let euros = Spending(parts: [euroPart], total: euroPart.amount)
    #expect(try Spending.of(purchases + refunds + notSpending) == [dollars, euros])
  }

  @Test func aMonthsSpendingFollowsAPurchaseAndHoldsNoOtherMonth() async throws {
    let phone = try await Phone.signedIn(transactions: 60)
    let app = try await phone.probe(AccountsFeature(on: phone))
    let total = { try Money(typed: app.value(after: "January 2027"), .usd, locale: .standard) }
    try await app.run("press spending", expecting: "January 2027 | ••••", not: "$")
    try await app.run("press reveal")
    let before = try total()
    try phone.bank.charge("7.77", at: "Kiosk", by: "demo")
    try await app.run("press refresh")
    #expect(try total().subtracting(before) == money("7.77"))

    try await app.run("press earlier", expecting: "December 2026 | $")
    for _ in 1...23 { try await app.run("press earlier") }
    try await app.run(
      "press later",
      expecting: strings.nothingSpent("February 2025"))
  }

  @Test func spendingFillsInWhenTheHistoriesArriveAfterAFailure() async throws {
    let phone = try await Phone.signedIn(transactions: 60)
    phone.network.fault = { $0.target.contains("transactions") ? .unreachable : nil }
    let app = try await phone.probe(AccountsFeature(on: phone))
    try await app.run("open accounts/spending")
    #expect(app.screen.state == .failed)
    await phone.goOnline()
    await app.work.settled()
    try await app.run("", expecting: "January 2027 | ••••")
  }

  @Test func theHomeTileShowsTheLatestOfAllAccountsAndFollowsASync() async throws {
    let phone = try await Phone.signedIn(transactions: 60)
    let accounts = AccountsFeature(on: phone)
    let app = try await phone.probe(accounts)
    let tile = accounts.tiles[1]()
    tile.model.appear(in: app)
    await app.work.settled()
    #expect(tile.render(app).actions.count { $0.id.hasPrefix("recent-") } == 4)

    try phone.bank.charge("7.77", at: "Kiosk", by: "demo")
    try await app.run("press account-1; press refresh")
    let rows = tile.render(app).flattened.filter { $0.action?.id == "recent-1" }
    #expect(rows.first?.text.prefix(3) == ["Kiosk", "Jan 15, 2027 · Everyday", "••••"])
    await rows.first?.action?.perform()
    try await app.run("", expecting: "Kiosk | -$7.77")
    tile.model.close()
  }
}
