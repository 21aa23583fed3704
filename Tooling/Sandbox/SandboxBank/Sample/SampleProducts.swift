import Primitives

extension CustomerStore {
  /// Gives the customer something in every feature.
  func seedProducts(on account: API.Account, savings: API.Account, using random: inout SeededGenerator) throws {
    for product in Products.all { try product.seed(self, account: account, using: &random) }
    try placeStandingOrder(
      .transfer, Amount(20_000), from: account.id, to: savings.id,
      named: savings.name, note: nil, on: API.Schedule(start: today.adding(days: 20), frequency: .monthly))
    try update(API.Profile.onlyID, in: API.Profile.collection) { profile in
      profile.phone = "+1 555 0100"
      profile.address = "1 Example Street"
    }
  }
}
