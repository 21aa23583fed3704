import BankScreens
import BankTestKit
import DomainAccount
import DomainMoney
import SandboxBank
import TestKit
import Testing

@testable import FeatureTransfers

@MainActor
struct TransfersTests {
  private let phone: Phone
  private let app: ScreenProbe

  init() async throws {
    phone = try await Phone.signedIn()
    app = try await phone.probe(
      TransfersFeature(
        dependencies: .init(
          backend: phone.backend, accounts: phone.provideAccounts(), operations: phone.outbox)))
  }

  @Test(arguments: [
    ("fill amount 1,50", "separator"), ("fill amount 99999", "enough funds"),
    ("fill to Everyday", "two different accounts"),
    ("fill date 2027-01-14", "from tomorrow on"), ("fill date 2031-01-01", "within two years"),
    ("fill repeat weekly", "from tomorrow on"), ("fill date 2/30/2027", "not a date"),
  ])
  func aMistakeIsShownAtItsField(step: String, problem: String) async throws {
    try await app.run("press new; fill amount 5; \(step); press review", expecting: problem)
  }

  @Test func aSecondPressOfConfirmPaysNothing() async throws {
    try await app.run("press new; fill amount $12.5; press review", expecting: "$12.50")
    let confirm = try #require(app.screen.defaultAction)
    let presses = (1...3).map { _ in Task { await confirm.perform() } }
    for press in presses { await press.value }
    await confirm.perform()
    #expect(try phone.posted == ["12.50"] && app.shows("Transfer sent."))
  }

  @Test func above500ItTakesACodeAndACancelledOneNeverPosts() async throws {
    try await app.run(
      "press new; fill amount 500.01; press review; press confirm; fill code 000000; press verify",
      expecting: "The code is wrong")
    try await app.run(
      "press edit; fill amount 600; press review; press confirm; fill code \(phone.code()); press verify",
      expecting: "Transfer sent.")
    #expect(try phone.posted == ["600.00"] && phone.pending.isEmpty)
  }

  @Test func aLostReplyIsUnknownUntilTheBankIsAsked() async throws {
    try await app.run("press new; fill amount 5; press review")
    phone.network.fault = { _ in .loseReply }
    try await app.run("press confirm", expecting: "Outcome unknown")
    try await app.run("open transfers/new; fill amount 5; press review", expecting: "still pending")
    try await app.run("open transfers", expecting: "Pending operations", "Outcome unknown")
    phone.network.fault = { _ in nil }
    try await app.run("press cancel-1; press confirm", expecting: "Done")
    try await app.run("press dismiss-1", not: "Pending operations")
    #expect(try phone.posted == ["5.00"])
  }

  @Test func aMonthlyTransferKeepsToTheEndOfTheMonthUntilItIsCancelled() async throws {
    try await app.run("press unschedule-1; press keep; press refresh", expecting: "Savings")
    try await app.run("press unschedule-1; press confirm", expecting: "Nothing is scheduled")
    try await app.run(
      "press new; fill amount 9; fill date 1/31/2027; fill repeat monthly; press review; press confirm",
      expecting: "Transfer scheduled.")
    try phone.bank.runAhead(days: 20)
    try await app.run("press done; press refresh", expecting: "Feb 28, 2027")
    try phone.bank.runAhead(days: 50)
    try await app.run("press refresh", expecting: "Mar 31, 2027")
    #expect(try phone.posted.count { $0 == "9.00" } == 2)
  }

  @Test func offlineItSaysSoBeforeThePersonTries() async throws {
    try await app.run("press new")
    await phone.goOffline()
    try await app.run("fill amount 5", expecting: "needs a connection")
    try await app.run("press review; press confirm", expecting: "Confirm | Needs a connection")
  }

  @Test func theFormNamesItsCurrencyAndShowsTheBalanceOnceRevealed() async throws {
    try await app.run("press new; fill from Travel", expecting: "Amount in EUR", "Available in Travel: ••••")
    try await app.run("press reveal", expecting: "Available in Travel: €860.40")
  }

  @Test(arguments: [
    ("fill amount 50", "50.00", "46.08", "50.20"), ("fill currency EUR; fill amount 50", "54.26", "50.00", "54.47"),
    ("fill amount €50", "54.26", "50.00", "54.47"), ("fill currency EUR; fill amount $50", "50.00", "46.08", "50.20"),
  ])
  func anExchangeMovesWhatItsQuoteSays(steps: String, sent: String, received: String, total: String) async throws {
    try await app.run(
      "press new; fill to Travel; \(steps); press review", expecting: "Valid until", "Total | $\(total)")
    try await app.run(
      "press confirm", expecting: "Amount sent | $\(sent)", "Amount received | €\(received)", "1 USD = 0.9215 EUR",
      not: "Valid until")
    let accounts = try phone.atBank(CachedAccounts.feed)
    let debit = try #require(phone.atBank(CachedAccounts.history(accounts[0].id)).last)
    let credit = try #require(phone.atBank(CachedAccounts.history(accounts[2].id)).last)
    #expect([debit.amount.decimalString, credit.amount.decimalString] == ["-" + total, received])
    #expect(debit.exchange?.received == credit.amount)
    #expect(try phone.posted == [sent])
    #expect(try phone.bank.audit() == [])
  }

  @Test func anExchangeNeedsFundsForItsFeeAndAQuoteThatStillHolds() async throws {
    try await app.run("press new; fill from Travel; fill amount 860; press review", expecting: "enough funds")
    try await app.run("fill amount 100; press review")
    phone.time.advance(by: 121)
    try await app.run("press confirm", expecting: "The quote has expired.")
    #expect(try phone.posted.isEmpty)
  }

  @Test func aChangedAmountKeepsTheSeriesAtTheEndOfTheMonth() async throws {
    try await app.run(
      "press unschedule-1; press confirm; press new; fill amount 9; fill date 2027-01-31; fill repeat monthly")
    try await app.run("press review; press confirm; press done")
    try phone.bank.runAhead(days: 20)
    try await app.run(
      "press refresh; press scheduled-1; fill amount 11; press review; press confirm",
      expecting: "The order is changed.")
    try phone.bank.runAhead(days: 50)
    try await app.run("press done; press refresh", expecting: "Mar 31, 2027")
    #expect(try phone.posted.filter { ["9.00", "11.00"].contains($0) } == ["9.00", "11.00"])
  }

  @Test func aMovedOrderIsPaidOnItsNewDayOnly() async throws {
    try await app.run("press scheduled-1; fill date; press review", expecting: "Enter a date from tomorrow on.")
    try await app.run("fill date 2027-01-18; fill repeat once; press review; press confirm", expecting: "is changed")
    try phone.bank.runAhead(days: 5)
    #expect(try phone.posted == ["200.00"])
    try phone.bank.runAhead(days: 60)
    #expect(try phone.posted.count { $0 == "200.00" } == 1)
  }

  @Test func anExchangeWarnsOfItsPendingDuplicateByWhatWasTyped() async throws {
    let steps = "open transfers/new; fill to Travel; fill amount €50; press review"
    try await app.run(steps)
    phone.network.fault = { _ in .loseReply }
    try await app.run("press confirm", expecting: "Outcome unknown")
    phone.network.fault = { _ in nil }
    try await app.run(steps, expecting: "still pending")
    try await app.run("press edit; fill amount $50; press review", not: "still pending")
  }

  @Test func anEditDuringWhichAPaymentFallsDuePaysNoTurnTwice() async throws {
    try await app.run("press scheduled-1; fill amount 201")
    try phone.bank.runAhead(days: 21)
    await phone.sync()
    try await app.run("press review; press confirm", expecting: "is changed")
    try phone.bank.runAhead(days: 21)
    #expect(try !phone.posted.contains("201.00"))
    try await app.run("press done; press scheduled-1; fill date 2027-01-20; press review; press confirm")
    #expect(app.shows("has fallen due"))
  }

  @Test func theSmallestExchangeHasAFee() async throws {
    try await app.run("press new; fill to Travel; fill amount 0.06; press review", expecting: "Fee | $0.01")
  }
}
