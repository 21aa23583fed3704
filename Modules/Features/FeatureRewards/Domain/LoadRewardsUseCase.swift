/// Lists the items in order of title.
struct LoadRewardsUseCase: Sendable {
  let repository: any RewardsRepository

  func execute() async throws(RewardsFailure) -> [RewardsItem] {
    try await repository.items().sorted { $0.title.lowercased() < $1.title.lowercased() }
  }
}
