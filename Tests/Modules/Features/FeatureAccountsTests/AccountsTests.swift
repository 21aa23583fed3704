import BankScreens
import BankTestKit
import DomainAccount
import SandboxBank
import TestKit
import TestSupport
import Testing

@testable import FeatureAccounts

@MainActor
struct AccountsTests {
  private let phone: Phone
  private let app: ScreenProbe

  init() async throws {
    phone = try await Phone.signedIn(transactions: 60)
    app = try await phone.probe(
      AccountsFeature(dependencies: .init(backend: phone.backend, exporter: phone.exporter)))
  }

  @Test func balancesAreMaskedUntilRevealedAndAgainOnReturn() async throws {
    try await app.run("", expecting: "Updated just now", "Savings | ••••", not: "24,500")
    try await app.run("press reveal", expecting: "Savings | $24,500.00", "€860.40")
    try await app.run("press account-1; back", not: "24,500")
  }

  @Test func oldDataShowsOfflineWithAWarning() async throws {
    await phone.goOffline()
    phone.time.advance(by: .hours(25))
    try await app.run("press account-1", expecting: "Updated 1 day ago. It may be out of date.", "Payroll")
  }

  @Test func historyIsPagedAndASearchReachesItsEnd() async throws {
    let rows = { app.screen.actions.count { $0.id.hasPrefix("transaction-") } }
    try await app.run("press account-1", not: "Opening deposit")
    #expect(rows() == 25)
    try await app.run("press more; press more", expecting: "Opening deposit", not: "Show more")
    #expect(rows() == 60)
    try await app.run(
      "fill search OPENING  dep; press transaction-1", expecting: "Receipt", "Opening deposit | +$12,066.55",
      not: "Dispute")
    try await app.run("back; fill search cafe", expecting: "Café Aroma", not: "Payroll")
    try await app.run("fill search zzz", expecting: "Nothing matches.")
  }

  @Test func aPendingPaymentThatIsBookedUnderANewIDStaysOneRow() async throws {
    try phone.bank.charge("7.77", at: "Kiosk", by: "demo")
    try await app.run("press account-1; press refresh; fill search Kiosk", expecting: "Pending")
    try phone.bank.runAhead(days: 3)
    try await app.run("press refresh", not: "Pending")
    #expect(app.text.count { $0 == "Kiosk" } == 2, "the search field and one row")
  }

  @Test func aNicknameShowsOfflineAndReachesTheBankLater() async throws {
    await phone.goOffline()
    try await app.run("press account-2; press nickname; fill nickname Rainy day; press save", expecting: "Queued.")
    try await app.run("open accounts", expecting: "Rainy day")
    await phone.goOnline()
    #expect(try phone.atBank(CachedAccounts.feed)[1].nickname == "Rainy day")
  }

  @Test func aStatementHoldsItsDaysAndNoFormula() async throws {
    try phone.bank.charge("5", at: "=HYPERLINK(\"x\",1)", by: "demo")
    try await app.run(
      "press account-1; press refresh; press statement; fill from 2027-01-15; fill to 1/14/2027; press export",
      expecting: "before the first")
    try await app.run("fill to; press export", expecting: "Saved as")
    let lines = try phone.folder.read("exports/statement-2027-01-15.csv").split(separator: "\r\n")
    #expect(lines.count == 2)
    #expect(lines.last?.hasPrefix(#"2027-01-15,"'=HYPERLINK(""x"",1)",,-5.00,USD,pending,shopping,"#) == true)
  }
}
