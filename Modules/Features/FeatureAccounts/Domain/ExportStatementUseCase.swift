import BankKernel
import DomainAccount

/// Writes an account's history from the cache, so it works offline. Its receipt is where the file went.
struct ExportStatementUseCase: FormUseCase {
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
    let scope = ListScope(firstDay: first, lastDay: last)
    let candidates = repository.history(of: account.id).narrowed(to: scope)
    let history = candidates.filter { transaction in
      let day = transaction.day
      return day >= (first ?? day) && day <= (last ?? day)
    }
    let export = Submission.direct(needsNetwork: false) { () throws(ServiceError) -> String in
      let csv = StatementCSV(locale: context.locale)
      return try await write(history, as: csv, named: "statement-\(context.today).csv")
    }
    return Proposal(account, export)
  }

  /// Oldest first, and a batch at a time.
  private func write(_ history: PagedQuery<Transaction>, as csv: StatementCSV, named name: String)
    async throws(ServiceError) -> String
  {
    // A history that has not arrived whole, or is known to lack a payment, would give a statement that looks complete.
    let problem = await history.status.refresh(.ifStale)
    guard try history.status.read()?.isOutdated == false else { throw problem ?? .offline }
    let export = try exporter.beginExport(named: name)
    try export.append(csv.header.data)
    try await history.scan { (batch) throws(ServiceError) in
      let gaps = repeatElement(csv.unreadableLine, count: batch.unreadableCount)
      let lines = batch.items.map(csv.line) + gaps
      try export.append(lines.joined().data)
    }
    return try export.finish()
  }
}

extension FormInput {
  fileprivate func optionalDay(_ field: Field, locale: LocaleID) throws(InputError) -> Day? {
    self[field].trimmed.isEmpty ? nil : try day(field, locale: locale)
  }
}
