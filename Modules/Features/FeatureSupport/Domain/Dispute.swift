import DomainAccount

/// A customer's objection to a transaction.
struct Dispute {
  enum Reason: String, CaseIterable {
    case unrecognised, duplicate, undelivered
  }

  /// The id of the account that the transaction is in.
  let account: String
  let transaction: Transaction
  let reason: Reason
  let details: String
}
