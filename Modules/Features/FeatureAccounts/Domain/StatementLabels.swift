import DomainAccount

/// The words of a statement's workbook, in the customer's language.
struct StatementLabels {
  let title: String
  let heading: (StatementColumn) -> String
  let status: (Transaction.Status) -> String
  let category: (Transaction) -> String
  /// The status of a transaction that this release cannot read.
  let unreadable: String
  let unknownBalance: String
  /// The last row of a statement whose balance is unknown.
  let unknownBalanceAdvice: String
}
