/// Lists the items in order of title.
struct LoadSupportUseCase: Sendable {
  let repository: any SupportRepository

  func execute() async throws(SupportFailure) -> [SupportItem] {
    try await repository.items().sorted { $0.title.lowercased() < $1.title.lowercased() }
  }
}
