import BankScreens
import BankTestKit
import CoreHTTP
import DomainAccount
import DomainMoney
import SandboxBank
import Synchronization
import TestKit
import TestSupport
import Testing

@testable import FeatureAccounts

private let strings: AccountsStrings = .english

private final class RecordingWorkbook: WorkbookMaking, WorkbookWriting {
  let rows: Mutex<[[WorkbookCell]]> = Mutex([])

  func beginWorkbook(titled title: String, columns: [WorkbookColumn]) -> any WorkbookWriting {
    rows.withLock { $0 = [] }
    return self
  }

  func append(_ row: [WorkbookCell]) { rows.withLock { $0.append(row) } }

  func finish(named name: String, with exporter: any Exporting) -> String { name }

  func cells(in column: StatementColumn) -> [WorkbookCell] {
    let index = StatementColumn.allCases.prefix { $0 != column }.count
    return rows.withLock { $0.compactMap { $0.dropFirst(index).first } }
  }
}

@MainActor
struct WorkbookStatementTests {
  private let phone: Phone
  private let workbook: RecordingWorkbook = RecordingWorkbook()

  init() throws { phone = try Phone(transactions: 12) }

  private func openStatement() async throws -> (ScreenProbe, Account) {
    try await phone.signIn()
    let dependencies = AccountsFeature.Dependencies(
      backend: phone.backend, exporter: phone.exporter, workbooks: workbook)
    let feature = AccountsFeature(dependencies: dependencies)
    let app = try await phone.probe(feature)
    try await app.run("press account-1; press statement")
    return (app, try #require(try feature.provider.accounts.read()?.value.first))
  }

  @Test func theWorkbookIsTheFirstChoiceAndExportStillWritesCSV() async throws {
    let (app, _) = try await openStatement()
    #expect(app.screen.defaultAction?.id == "workbook")
    try await app.run("fill from never; press export; fill from")
    try await app.run("press workbook", expecting: "statement-2027-01-15.xlsx")
    try await app.run("press done; press statement; press export")
    #expect(phone.folder.has("exports/statement-2027-01-15.csv"))
  }

  @Test func aPlatformWithNoWorkbooksOffersOnlyCSV() async throws {
    try await phone.signIn()
    let app = try await phone.probe(AccountsFeature(on: phone))
    try await app.run("press account-1; press statement")
    #expect(app.screen.actions.map(\.id) == ["export"])
  }

  @Test func theBalanceRunsFromZeroToTheAccountsAndSkipsWhatIsPending() async throws {
    try phone.bank.charge("7.77", at: "Kiosk", by: "demo")
    let (app, account) = try await openStatement()
    await phone.goOffline()
    try await app.run("press workbook", not: strings.noRunningBalance)
    let balances = workbook.cells(in: .balance)
    #expect(balances.first == workbook.cells(in: .amount).first)
    #expect(balances.last == .empty)
    let closing = WorkbookCell.amount(account.balance.decimalString, currency: "USD")
    #expect(balances.last { $0 != .empty } == closing)
  }

  @Test func aRangeOfDaysHasTheBalancesOfTheWholeHistory() async throws {
    let (app, _) = try await openStatement()
    try await app.run("press workbook")
    let whole = workbook.rows.withLock { $0 }
    try await app.run("press done; press statement")
    try await app.run("fill from 2027-01-11; fill to 2027-01-12; press workbook")
    let days = ["2027-01-11", "2027-01-12"].compactMap(Day.init(iso:)).map(WorkbookCell.day)
    let expected = whole.filter { days.contains($0[0]) }
    #expect(expected.count == 4)
    #expect(workbook.rows.withLock { $0 } == expected)
  }

  @Test(arguments: [(#""day""#, #""date""#), ("booked", "reversed"), ("USD", "BGN")])
  func aTransactionThatCannotBeCountedLeavesNoWrongBalance(old: String, new: String) async throws {
    phone.launch { request, forward in
      var response = try await forward(request)
      if request.target.contains("/feeds/transactions") {
        response.body = response.body.text.replacing(old, with: new, maxReplacements: 1).data
      }
      return response
    }
    let (app, _) = try await openStatement()
    try await app.run("press workbook", expecting: strings.noRunningBalance)
    let balances = workbook.cells(in: .balance)
    #expect(balances.count >= 12)
    #expect(balances.allSatisfy { $0 == .empty || $0 == .text(common.unknown) })
    #expect(workbook.cells(in: .date).last == .text(strings.noRunningBalance))
  }

  @Test func aPaymentThatOnlyTheHistoryHasYetShiftsNoBalance() async throws {
    let otherPhone = try await Phone.signedIn(beside: phone)
    let (app, _) = try await openStatement()
    _ = try await otherPhone.transfer(cents: 100).perform(.send)
    phone.network.fault = { $0.target.contains("/feeds/accounts") ? .loseRequest : nil }
    await phone.sync()
    phone.network.fault = { _ in nil }
    try await app.run("press workbook", not: strings.noRunningBalance)
    #expect(workbook.cells(in: .balance).first == workbook.cells(in: .amount).first)
  }

  @Test func aBalanceThatIsOlderThanTheHistoryIsNotCountedFrom() async throws {
    let (app, _) = try await openStatement()
    phone.network.fault = { $0.target.contains("/feeds/accounts") ? .loseRequest : nil }
    phone.time.advance(by: 120)
    await phone.sync()
    try await app.run("press workbook", expecting: strings.noRunningBalance)
    phone.network.fault = { _ in nil }
    try await app.run("press done; press statement")
    try await app.run("press workbook", expecting: ".xlsx", not: strings.noRunningBalance)
  }
}
