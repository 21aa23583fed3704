import Foundation
import SharedKernel

/// A card payment that holds funds until it is booked.
private struct Hold: Document {
  static let shelf: Shelf<Hold> = .hidden("holds")

  /// That of its pending transaction.
  let id: String
  let account: String
}

extension Desk {
  /// A merchant asks for money. Returns why it was declined, or nil if it was approved.
  func purchase(_ amount: Amount, at merchant: String, category: String = "shopping", with card: Card) throws -> String?
  {
    var secrets = try get(card.id, in: Card.Secrets.shelf)
    var account = try get(card.account, in: Account.shelf)
    let spent = (secrets.spentOn == today ? secrets.spent : 0) + amount.minor
    let reasons = [
      (card.status != .active, "the card is \(card.status.rawValue)"),
      (amount.minor > card.limits.perPayment.minor, "it is over the limit for one payment"),
      (spent > card.limits.perDay.minor, "it is over the daily limit"),
      (amount.minor > account.available.minor, "the account lacks the funds"),
    ]
    if let reason = reasons.first(where: \.0)?.1 {
      try notify("card_declined", topic: "cards", subject: merchant, amount: amount, path: ["cards", card.id])
      return reason
    }
    (secrets.spentOn, secrets.spent) = (today, spent)
    account.available.minor -= amount.minor
    let line = Transaction(
      id: newID("txn"), day: today, counterparty: merchant, amount: amount.negated, status: "pending",
      category: category,
      reference: newDigits(6))
    try put(secrets, in: Card.Secrets.shelf)
    try put(account, in: Account.shelf)
    try put(line, in: Transaction.shelf(of: account.id))
    try put(Hold(id: line.id, account: account.id), in: Hold.shelf)
    try schedule(.booking, line.id, at: now + .days(2))
    try earnPoints(on: amount, at: merchant)
    try notify("card_used", topic: "cards", subject: merchant, amount: amount, path: ["accounts", account.id])
    return nil
  }

  /// As at real banks, the booked line has a new id.
  func bookPurchase(_ id: String) throws {
    let account = try get(id, in: Hold.shelf).account
    let pending = try get(id, in: Transaction.shelf(of: account))
    let reference = try record(
      "purchase", pending.amount.negated, from: .account(account), to: .outside("merchants", name: pending.counterparty)
    )
    try update(account, in: Account.shelf) { $0.balance.minor += pending.amount.minor }
    let booked = Transaction(
      id: newID("txn"), day: pending.day, counterparty: pending.counterparty, amount: pending.amount,
      category: pending.category,
      reference: reference)
    try put(booked, in: Transaction.shelf(of: account), replacing: id)
    try remove(id, from: Hold.shelf)
  }
}
