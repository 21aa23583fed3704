import BankKernel
import DomainAccount

/// Writes an account's history from the cache, so it works offline.
struct ExportStatementUseCase: FormUseCase {
  let repository: any AccountRepository
  let exporter: any Exporting
  /// Nil on a platform that cannot write workbooks.
  let workbooks: (any WorkbookMaking)?
  let labels: (LocaleID) -> StatementLabels

  func execute(
    _ draft: StatementDraft, given account: Account, _ context: InputContext
  ) throws(InputError) -> Proposal<Account, StatementFile> {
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
    let name = "statement-\(context.today)"
    let export = Submission.direct(needsNetwork: false) { () throws(ServiceError) -> StatementFile in
      try await checkIsWhole(history)
      guard draft.format == .workbook, let workbooks else {
        let csv = StatementCSV(locale: context.locale)
        return try await write(history, as: csv, named: name + ".csv")
      }
      let findBalance = FindOpeningBalanceUseCase(repository: repository)
      let balance = try await findBalance.execute(of: account, on: first)
      // Finding the balance may have brought news of a payment that the history lacks.
      try await checkIsWhole(history)
      let sheet = StatementSheet(labels: labels(context.locale), openingBalance: balance)
      return try await write(history, as: sheet, named: name + ".xlsx", with: workbooks)
    }
    return Proposal(account, export)
  }

  /// A history that has not arrived whole, or is known to lack a payment, would give a statement that looks complete.
  private func checkIsWhole(_ history: PagedQuery<Transaction>) async throws(ServiceError) {
    let problem = await history.status.refresh(.ifStale)
    guard let status = try history.status.read(), !status.isOutdated else { throw problem ?? .offline }
    // Only the bank can tell whether a payment in doubt belongs in it.
    if status.isInDoubt, let problem { throw problem }
  }

  /// Oldest first, and a batch at a time.
  private func write(
    _ history: PagedQuery<Transaction>,
    as csv: StatementCSV,
    named name: String
  ) async throws(ServiceError) -> StatementFile {
    let export = try exporter.beginExport(named: name)
    var unreadableCount = 0
    try export.append(csv.header.data)
    try await history.scan { (batch) throws(ServiceError) in
      let gaps = repeatElement(csv.unreadableLine, count: batch.unreadableCount)
      let lines = batch.items.map(csv.line) + gaps
      try export.append(lines.joined().data)
      unreadableCount += batch.unreadableCount
    }
    return StatementFile(location: try export.finish(), unreadableCount: unreadableCount)
  }

  private func write(
    _ history: PagedQuery<Transaction>,
    as emptySheet: StatementSheet,
    named name: String,
    with workbooks: any WorkbookMaking
  ) async throws(ServiceError) -> StatementFile {
    var sheet = emptySheet
    var unreadableCount = 0
    let workbook = try workbooks.beginWorkbook(titled: sheet.labels.title, columns: sheet.columns)
    try await history.scan { (batch) throws(ServiceError) in
      for row in sheet.rows(of: batch) { try workbook.append(row) }
      unreadableCount += batch.unreadableCount
    }
    let lacksBalance = sheet.balance == nil
    if lacksBalance { try workbook.append([.text(sheet.labels.unknownBalanceAdvice)]) }
    return StatementFile(
      location: try await workbook.finish(named: name, with: exporter),
      unreadableCount: unreadableCount,
      lacksBalance: lacksBalance)
  }
}

extension FormInput {
  fileprivate func optionalDay(_ field: Field, locale: LocaleID) throws(InputError) -> Day? {
    self[field].trimmed.isEmpty ? nil : try day(field, locale: locale)
  }
}
