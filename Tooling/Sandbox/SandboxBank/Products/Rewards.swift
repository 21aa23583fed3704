import DomainMoney
import DomainRewards
import SharedKernel

/// A point for each whole unit that a card spends, and more under an offer.
enum Rewards {
  struct Balance: Document {
    static let id: String = "points"
    static let shelf: Shelf<Balance> = .feed("points")

    var id: String = Self.id
    var points: Int = 0
  }

  struct Entry: Document {
    static let shelf: Shelf<Entry> = .feed("point-entries")

    let id: String
    let day: Day
    /// Nil for a redemption.
    let merchant: String?
    let points: Int
  }

  struct Offer: Document {
    static let shelf: Shelf<Offer> = .feed("offers")

    let id: String
    let merchant: String
    let multiplier: Int
    let lastDay: Day
    var isActive: Bool = false
  }

  private struct Request: Decodable {
    let points: Int
    let account: String
  }

  private static let tooFew: Problem = Problem(
    "insufficient_points", en: "You do not have that many points.", de: "So viele Punkte haben Sie nicht.",
    ar: "لا تملك هذا العدد من النقاط.")
  private static let oddNumber: Problem = Problem(
    "points_step", en: "Redeem 500 points or more, in hundreds.",
    de: "Lösen Sie mindestens 500 Punkte ein, in Hunderterschritten.", ar: "استبدل 500 نقطة أو أكثر، بالمئات.")
  private static let ended: Problem = Problem(
    "offer_ended", en: "This offer has ended.", de: "Dieses Angebot ist beendet.", ar: "انتهى هذا العرض.")

  static let endpoints: [Endpoint] = [
    .change("PUT", "/v1/offers/{id}/activation") { call in
      try call.desk.update(call.id, in: Offer.shelf) { offer in
        guard call.desk.today <= offer.lastDay else { throw ended }
        offer.isActive = true
      }
    },
    .json("POST", "/v1/redemptions", .operation) { call in
      let (body, desk) = (try call.body(Request.self), call.desk)
      guard Redemption.isAllowed(body.points) else { throw oddNumber }
      guard try desk.addPoints(-body.points, from: nil) >= 0 else { throw tooFew }
      let value = Amount(Redemption.value(of: body.points, in: .usd))
      let receipt = try desk.post(
        "reward", value, from: .outside("rewards", name: "Rewards"), to: .account(body.account))
      try call.requireStepUp(above500: value)
      return receipt
    },
  ]
}

extension Desk {
  func earnPoints(on amount: Amount, at merchant: String) throws {
    let offer = try all(Rewards.Offer.shelf).first { $0.isActive && $0.merchant == merchant && today <= $0.lastDay }
    let points = Int(amount.minor / 100) * (offer?.multiplier ?? 1)
    if points > 0 { try addPoints(points, from: merchant) }
  }

  /// Returns the new balance.
  @discardableResult
  func addPoints(_ points: Int, from merchant: String?) throws -> Int {
    try put(Rewards.Entry(id: newID("points"), day: today, merchant: merchant, points: points), in: Rewards.Entry.shelf)
    return try update(Rewards.Balance.id, in: Rewards.Balance.shelf) { $0.points += points }.points
  }
}
