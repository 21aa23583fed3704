import CoreStorage
import Primitives

struct RewardsProduct: Product {
  let endpoints: [Endpoint] = RewardEndpoints.all

  func seed(_ store: CustomerStore, account: API.Account, using random: inout SeededGenerator) throws {
    try store.seedRewards(from: account)
  }

  func handle(_ event: BankEvent, in store: CustomerStore) throws {
    if case .enrolled = event { try store.put(.initial, in: API.Points.collection) }
    if case .cardUsed(let amount, let merchant) = event { try store.earnPoints(on: amount, at: merchant) }
    if case .refunded(let payment, let account) = event { try store.takeBackPoints(of: payment, in: account) }
  }
}

extension CustomerStore {
  /// A bonus, points for the last eight transactions, and two offers.
  fileprivate func seedRewards(from account: API.Account) throws {
    try addPoints(2000, from: "Welcome bonus")
    let sql = "SELECT body FROM documents WHERE owner = ? AND shelf = ? ORDER BY seq DESC LIMIT 8"
    let history = API.Transaction.collection(of: account.id)
    let newest = try database.rows(sql, owner, history.name) {
      try JSON.decode(API.Transaction.self, from: $0.data(0))
    }
    for transaction in newest.reversed() {
      let past = store(at: transaction.day.start(in: bank.timeZone))
      try past.earnPoints(on: transaction.amount.negated, at: transaction.counterparty, id: transaction.pointEntryID)
    }
    for (merchant, multiplier) in [("Café Aroma", 5), ("Corner Grocer", 3)] {
      let offer = API.Offer(
        id: newID("offer"),
        merchant: merchant,
        multiplier: multiplier,
        lastDay: today.adding(months: 3),
        isActive: false)
      try put(offer, in: API.Offer.collection)
    }
  }
}
