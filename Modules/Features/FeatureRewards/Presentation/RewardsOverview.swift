import BankKernel

/// What the feature's first screen shows.
struct RewardsOverview {
  let balance: Int
  let offers: [Offer]

  /// The cache may still hold an offer that has ended.
  func offers(validOn day: Day) -> [Offer] {
    offers.filter { $0.lastDay >= day }
  }
}
