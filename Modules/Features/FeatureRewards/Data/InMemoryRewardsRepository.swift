/// Holds what it is given, which in the app is nothing. Replace it with the feature's real source of data.
struct InMemoryRewardsRepository: RewardsRepository {
  var stored: [RewardsItem] = []

  func items() -> [RewardsItem] { stored }
}
