import CoreStorage
import Primitives

extension CustomerStore {
  /// Takes back what a payment earned. If those points have been spent, the balance goes below zero.
  func takeBackPoints(of payment: API.Transaction, in account: String) throws {
    guard let earned = try pointEntry(of: payment, in: account) else { return }
    let reversalID = earned.id + "-refund"
    guard try find(reversalID, in: API.PointEntry.collection) == nil else { return }
    try addPoints(-earned.points, from: earned.merchant, id: reversalID)
  }

  /// An entry does not name its payment, whose id changes when it is booked. It is the first entry that was stored
  /// after the payment and fits its day, merchant and amount.
  private func pointEntry(of payment: API.Transaction, in account: String) throws -> API.PointEntry? {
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
    return laterEntries.first { entry in
      let fitsAmount = entry.points > 0 && entry.points.isMultiple(of: basePoints)
      return fitsAmount && entry.day == payment.day && entry.merchant == payment.counterparty
    }
  }
}
