import DomainAccount
import Forms
import Localization
import Operations
import Primitives
import Queries
import ServiceErrors

/// Writes an account's history from the cache, so it works offline. Its receipt is where the file went.
struct ExportStatementUseCase: FormUseCase {
  private static let pageSize: Int = 2000

  let repository: any AccountRepository
  let exporter: any Exporting

  func execute(
    _ draft: StatementDraft, given account: Account, _ context: InputContext
  ) throws(InputError) -> Proposal<Account, String> {
    let input = FormInput(draft)
    let first = try input.optionalDay(\.from, locale: context.locale)
    let last = try input.optionalDay(\.to, locale: context.locale)
    if let first, let last, last < first {
      throw input.error(StatementProblem.endsBeforeItStarts, at: \.to)
    }
    let history = repository.history(of: account.id).filter { transaction in
      let day = transaction.day
      return day >= (first ?? day) && day <= (last ?? day)
    }
    let export = Submission.direct(needsNetwork: false) { () throws(ServiceError) -> String in
      let csv = try await statement(of: history)
      return try exporter.export(csv.data, named: "statement-\(context.today).csv")
    }
    return Proposal(account, export)
  }

  /// Oldest first.
  private func statement(of history: PagedQuery<Transaction>) async throws(ServiceError) -> String {
    // A history that has not arrived whole would give a statement that looks complete.
    let problem = await history.status.refresh(.ifStale)
    guard try history.status.read() != nil else { throw problem ?? .offline }
    var lines: [String] = []
    var next: Int64?
    repeat {
      let page = try await history.page(next, Self.pageSize) { _ in true }
      lines += page.items.map(StatementCSV.line)
      next = page.next
    } while next != nil
    return StatementCSV.header + lines.reversed().joined()
  }
}

extension FormInput {
  fileprivate func optionalDay(_ field: Field, locale: LocaleID) throws(InputError) -> Day? {
    self[field].trimmed.isEmpty ? nil : try day(field, locale: locale)
  }
}
