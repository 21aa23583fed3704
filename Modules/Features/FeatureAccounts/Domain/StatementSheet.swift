import BankKernel
import DomainAccount
import DomainMoney

/// Turns a history into the rows of a workbook, oldest first, and keeps the running balance.
struct StatementSheet {
  let labels: StatementLabels
  /// The balance after the rows so far. Nil if it is unknown.
  private(set) var balance: Money?

  init(labels: StatementLabels, openingBalance: Money?) {
    self.labels = labels
    balance = openingBalance
  }

  var columns: [WorkbookColumn] {
    StatementColumn.allCases.map { WorkbookColumn(labels.heading($0), width: $0.width) }
  }

  mutating func rows(of batch: Page<Transaction>) -> [[WorkbookCell]] {
    if batch.unreadableCount > 0 { balance = nil }
    var rows: [[WorkbookCell]] = []
    for transaction in batch.items {
      balance = balance?.afterBooking(transaction)
      rows.append(StatementColumn.allCases.map { cell($0, of: transaction) })
    }
    let gap = StatementColumn.allCases.map { column -> WorkbookCell in
      column == .status ? .text(labels.unreadable) : .empty
    }
    return rows + repeatElement(gap, count: batch.unreadableCount)
  }

  private func cell(_ column: StatementColumn, of transaction: Transaction) -> WorkbookCell {
    switch column {
    case .date: .day(transaction.day)
    case .counterparty: .text(transaction.counterparty)
    case .note: .text(transaction.note ?? "")
    case .amount: Self.cell(of: transaction.amount)
    case .balance where transaction.status == .pending: .empty
    case .balance: balance.map(Self.cell(of:)) ?? .text(labels.unknownBalance)
    case .currency: .text(transaction.amount.currency.code)
    case .status: .text(labels.status(transaction.status))
    case .category: .text(labels.category(transaction))
    case .reference: .text(transaction.reference)
    }
  }

  private static func cell(of amount: Money) -> WorkbookCell {
    .amount(amount.decimalString, currency: amount.currency.code)
  }
}
