import CoreStorage
import Primitives

extension CustomerStore {
  /// Takes back what a payment earned. If those points have been spent, the balance goes below zero.
  func takeBackPoints(of payment: API.Transaction, in account: String) throws {
    guard let earned = try pointEntry(of: payment, in: account) else { return }
    guard try !isReversed(earned) else { return }
    try addPoints(-earned.points, from: earned.merchant, id: earned.reversalID)
  }

  private func isReversed(_ entry: API.PointEntry) throws -> Bool {
    try find(entry.reversalID, in: API.PointEntry.collection) != nil
  }

  /// Only a seeded entry names its payment, since any other payment's id changes when it is booked. For those, it is
  /// the first unclaimed entry that was stored after the payment and fits its day, merchant and amount.
  private func pointEntry(of payment: API.Transaction, in account: String) throws -> API.PointEntry? {
    if let seeded = try find(payment.pointEntryID, in: API.PointEntry.collection) { return seeded }

    // Only a card payment earns points. The seeded history has no kind.
    let isPurchase = try (kind(ofPosting: payment.reference) ?? "purchase") == "purchase"
    let basePoints = payment.amount.negated.basePoints
    guard isPurchase, basePoints > 0 else { return nil }

    let sql = """
      SELECT body FROM documents
      WHERE owner = ?1 AND shelf = ?2 AND body NOT NULL
        AND position > (SELECT position FROM documents WHERE owner = ?1 AND shelf = ?3 AND id = ?4)
      ORDER BY position
      """
    let history = API.Transaction.collection(of: account)
    let laterEntries = try database.rows(sql, owner, API.PointEntry.collection.name, history.name, payment.id) {
      try JSON.decode(API.PointEntry.self, from: $0.data(0))
    }
    return try laterEntries.first { entry in
      guard !entry.namesItsPayment, try !isReversed(entry) else { return false }
      let fitsAmount = entry.points > 0 && entry.points.isMultiple(of: basePoints)
      return fitsAmount && entry.day == payment.day && entry.merchant == payment.counterparty
    }
  }
}

extension API.Transaction {
  /// The id of the entry for a seeded payment's points.
  var pointEntryID: String { "points-" + id }
}

extension API.PointEntry {
  fileprivate var namesItsPayment: Bool { id.hasPrefix("points-txn-") }
  fileprivate var reversalID: String { id + "-refund" }
}
