/// Lists the items in order of title.
struct LoadOnboardingUseCase: Sendable {
  let repository: any OnboardingRepository

  func execute() async throws(OnboardingFailure) -> [OnboardingItem] {
    try await repository.items().sorted { $0.title.lowercased() < $1.title.lowercased() }
  }
}
