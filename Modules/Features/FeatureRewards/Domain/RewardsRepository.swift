enum RewardsFailure: Error, Equatable {
  case unreadable
}

protocol RewardsRepository: Sendable {
  func items() async throws(RewardsFailure) -> [RewardsItem]
}
