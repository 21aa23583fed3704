import BankKernel
import DomainAccount
import DomainMoney
import Foundation
import Synchronization
import TestKit
import Testing

@testable import FeatureAccounts

@MainActor
private final class RecordingRepository: AccountRepository {
  let accounts: LiveQuery<[Account]> = .constant([])
  /// Newest first. Nil while the history has not arrived.
  var transactions: [Transaction]?
  var isOutdated: Bool = false
  private(set) var nicknames: [String?] = []

  /// Each page has one transaction.
  func history(of account: String) -> PagedQuery<Transaction> {
    let transactions = transactions
    let cached = Cached((), isOutdated: isOutdated)
    let status = LiveQuery<Void> { transactions == nil ? nil : cached }
    return PagedQuery(status: status) { start, _, filter in
      let rest = (transactions ?? []).filter(filter).dropFirst(Int(start ?? 0))
      return Page(Array(rest.prefix(1)), next: rest.count > 1 ? (start ?? 0) + 1 : nil)
    }
  }

  func transaction(_ id: String, of account: String) -> LiveQuery<Transaction> {
    LiveQuery.constant(transactions ?? []).item(id)
  }

  func details(of account: String) -> LiveQuery<AccountDetails> {
    LiveQuery { nil }
  }

  func rename(_ account: Account, to nickname: String?) -> Submission<Nothing> {
    nicknames.append(nickname)
    return .succeeding(with: Nothing())
  }
}

private final class RecordingExporter: Exporting {
  let documents: Mutex<[String]> = Mutex([])

  func export(_ document: Data, named name: String) -> String {
    documents.withLock { $0.append(document.text) }
    return name
  }
}

@MainActor
struct AccountUseCaseTests {
  private let repository: RecordingRepository = RecordingRepository()
  private let exporter: RecordingExporter = RecordingExporter()
  private let account: Account

  private var export: ExportStatementUseCase {
    ExportStatementUseCase(repository: repository, exporter: exporter, workbooks: nil) {
      AccountsStrings(locale: $0).statementLabels
    }
  }

  init() throws { account = try .sample("main", holding: "100") }

  private func purchase(on day: String, at counterparty: String = "Kiosk") throws -> Transaction {
    Transaction(
      id: day, day: try #require(Day(iso: day)), counterparty: counterparty,
      amount: Money(minorUnits: -250, .usd), category: .dining, reference: "R")
  }

  @Test func anEmptyNicknameResetsTheName() throws {
    let useCase = RenameAccountUseCase(repository: repository)
    _ = try useCase.execute(" Rainy day ", given: account, .sample)
    _ = try useCase.execute("  ", given: account, .sample)
    #expect(throws: InputError.self) {
      try useCase.execute(String(repeating: "x", count: 31), given: account, .sample)
    }
    #expect(repository.nicknames == ["Rainy day", nil])
  }

  @Test func aStatementCannotEndBeforeItStarts() async {
    let draft = StatementDraft(from: "2027-01-02", to: "2027-01-01")
    let expected = FieldFailure(StatementProblem.endsBeforeItStarts, at: \StatementDraft.to)
    #expect(await export.failure(draft, given: account) == expected)
  }

  @Test func aStatementHasItsDaysFromEveryPageOldestFirst() async throws {
    let days = ["2027-01-04", "2027-01-03", "2027-01-02", "2027-01-01"]
    repository.transactions = try days.map { try purchase(on: $0) }
    let draft = StatementDraft(from: "2027-01-02", to: "2027-01-03")
    let proposal = try export.execute(draft, given: account, .sample)
    let outcome = await proposal.submission.perform(.send)
    #expect(outcome == .done(StatementFile(location: "statement-2027-01-15.csv")))
    let lines = ["2027-01-02", "2027-01-03"].map { $0 + ",Kiosk,,-2.50,USD,booked,dining,R\r\n" }
    let header = StatementCSV(locale: .standard).header
    #expect(exporter.documents.withLock { $0 } == [header + lines.joined()])
  }

  @Test(arguments: [false, true])
  func aHistoryThatHasNotArrivedOrIsOutdatedIsNotExported(isOutdated: Bool) async throws {
    repository.isOutdated = isOutdated
    if isOutdated { repository.transactions = [try purchase(on: "2027-01-01")] }
    let proposal = try export.execute(StatementDraft(), given: account, .sample)
    let outcome = await proposal.submission.perform(.send)
    #expect(outcome == .failed(.offline))
    #expect(exporter.documents.withLock { $0.isEmpty })
  }

  @Test(arguments: [("=1+1", "'=1+1"), ("@x", "'@x"), ("a;b", "\"a;b\""), ("say \"hi\"", "\"say \"\"hi\"\"\"")])
  func aCellStaysText(counterparty: String, cell: String) throws {
    let transaction = try purchase(on: "2027-01-01", at: counterparty)
    let line = StatementCSV(locale: .standard).line(transaction)
    #expect(line == "2027-01-01,\(cell),,-2.50,USD,booked,dining,R\r\n")
  }

  @Test(arguments: [
    ("en_GB", "2027-01-01,Süß,,-2.50,USD"), ("de_DE", "2027-01-01;Süß;;-2,50;USD"),
    ("de_CH", "2027-01-01;Süß;;-2.50;USD"),
  ])
  func aStatementHasTheSeparatorsOfItsLocale(identifier: String, start: String) throws {
    let csv = StatementCSV(locale: try #require(LocaleID(identifier)))
    #expect(csv.header.data.starts(with: [0xEF, 0xBB, 0xBF]))
    #expect(csv.line(try purchase(on: "2027-01-01", at: "Süß")).hasPrefix(start))
  }

  @Test func valuesThatThisReleaseLacksBecomeUnknown() throws {
    let json = """
      {"id":"1","day":"2027-01-01","counterparty":"A","amount":{"amount":"1","currency":"USD"},
       "status":"reversed","category":"travel","reference":"R","dispute":{"caseID":"1","status":"appealed"}}
      """
    let wire = try JSON.decode(API.Transaction.self, from: json.data)
    let transaction = Transaction(wire)
    #expect(transaction.status == .unknown)
    #expect(transaction.category == .unknown)
    #expect(transaction.dispute == Transaction.Dispute(caseID: "1", status: .unknown))
  }

  @Test func aKindThatThisReleaseLacksIsKeptAsUnknown() throws {
    let json = """
      {"id":"1","kind":"vault","product":"Vault","lastDigits":"1234",
       "balance":{"amount":"0","currency":"USD"},"available":{"amount":"0","currency":"USD"}}
      """
    let expected = Account(
      id: "1", kind: .unknown, product: "Vault", lastDigits: "1234",
      balance: .zero(.usd), available: .zero(.usd))
    #expect(Account(try JSON.decode(API.Account.self, from: json.data)) == expected)
  }
}
