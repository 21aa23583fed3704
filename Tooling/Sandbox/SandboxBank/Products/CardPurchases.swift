import Foundation
import Primitives

/// A card payment that holds funds until it is booked.
private struct Hold: Document {
  static let collection: DocumentCollection<Self> = .hidden("holds")

  /// The id of its pending transaction.
  let id: String
  let account: String
}

extension CustomerStore {
  /// A merchant asks for money. Returns why it was declined, or nil if it was approved.
  func purchase(_ amount: Amount, at merchant: String, with card: API.Card) throws -> String? {
    var secrets = try get(card.id, in: CardSecrets.collection)
    var account = try get(card.account, in: API.Account.collection)
    let spentToday = secrets.spentOn == today ? secrets.spent : 0
    if let reason = card.reasonToDecline(amount, spentToday: spentToday, from: account) {
      try notify(
        "card_declined", topic: .cards, subject: merchant, amount: amount,
        path: ["cards", card.id])
      return reason
    }
    secrets.spentOn = today
    secrets.spent = spentToday + amount.minorUnits
    account.available.minorUnits -= amount.minorUnits
    let pending = API.Transaction(
      id: newID("txn"),
      day: today,
      counterparty: merchant,
      amount: amount.negated,
      status: .pending,
      category: "shopping",
      reference: newDigits(6))
    try put(secrets, in: CardSecrets.collection)
    try put(account, in: API.Account.collection)
    try put(pending, in: API.Transaction.collection(of: account.id))
    try put(Hold(id: pending.id, account: account.id), in: Hold.collection)
    try schedule(.booking, pending.id, at: now + .days(2))
    try earnPoints(on: amount, at: merchant)
    try notify(
      "card_used", topic: .cards, subject: merchant, amount: amount,
      path: ["accounts", account.id])
    return nil
  }

  /// As at real banks, the booked transaction has a new id.
  func bookPurchase(_ id: String) throws {
    let account = try get(id, in: Hold.collection).account
    let history = API.Transaction.collection(of: account)
    var transaction = try get(id, in: history)
    let merchant = Party.bank("merchants", name: transaction.counterparty)
    let price = transaction.amount.negated
    transaction.reference = try record("purchase", price, from: .account(account), to: merchant)
    transaction.id = newID("txn")
    transaction.status = .booked
    try update(account, in: API.Account.collection) {
      $0.balance.minorUnits -= price.minorUnits
    }
    try put(transaction, in: history, replacing: id)
    try remove(id, from: Hold.collection)
  }
}

extension API.Card {
  fileprivate func reasonToDecline(_ amount: Amount, spentToday: Int64, from account: API.Account) -> String? {
    if status != .active { return "the card is \(status.rawValue)" }
    if amount.minorUnits > limits.perPayment.minorUnits {
      return "it is over the limit for one payment"
    }
    if spentToday + amount.minorUnits > limits.perDay.minorUnits {
      return "it is over the daily limit"
    }
    if amount.minorUnits > account.available.minorUnits {
      return "the account lacks the funds"
    }
    return nil
  }
}
