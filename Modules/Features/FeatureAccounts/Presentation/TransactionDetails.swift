import DomainAccount

/// What a transaction's own screen shows.
struct TransactionDetails {
  let account: Account
  let transaction: Transaction
}
