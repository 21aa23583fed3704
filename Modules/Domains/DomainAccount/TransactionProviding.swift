import Queries

/// Single transactions, for features other than Accounts, which implements this.
@MainActor
public protocol TransactionProviding {
  func transaction(_ id: String, of account: String) -> LiveQuery<Transaction>
}
