import DomainAccount

/// A transaction, with the account that it is in.
struct AccountActivity: Sendable {
  let account: Account
  let transaction: Transaction
}
