import DomainAccount
import SharedKernel

/// Days as typed. An empty one leaves that end open.
struct StatementDraft {
  var from: String = ""
  var to: String = ""
}

enum StatementProblem: Error {
  case endsBeforeItStarts
}

/// Writes an account's history from the cache, so it works offline. Its receipt is where the file went.
struct ExportStatementUseCase: FormUseCase {
  let repository: any AccountRepository
  let exporter: any Exporting

  func execute(_ draft: StatementDraft, given account: Account, _ context: InputContext) throws(InputError) -> Proposal<
    Account, String
  > {
    let first = draft.from.trimmed.isEmpty ? nil : try Input.day(draft.from, locale: context.locale, at: "from")
    let last = draft.to.trimmed.isEmpty ? nil : try Input.day(draft.to, locale: context.locale, at: "to")
    if let first, let last, last < first { throw InputError(StatementProblem.endsBeforeItStarts, at: "to") }
    let history = repository.history(of: account.id)
    let export = Submission.direct(needsNetwork: false) { () throws(ServiceError) -> String in
      // A history that has not arrived whole would give a statement that looks complete.
      let problem = await history.status.refresh(.ifStale)
      guard try history.status.read() != nil else { throw problem ?? .offline }
      var (lines, next): ([String], Int64?) = ([], nil)
      repeat {
        let page = try await history.page(next, 2000) { $0.day >= first ?? $0.day && $0.day <= last ?? $0.day }
        lines += page.items.map(Statement.line)
        next = page.next
      } while next != nil
      return try exporter.export(
        (Statement.header + lines.reversed().joined()).data, named: "statement-\(context.today).csv")
    }
    return Proposal(account, export)
  }
}
