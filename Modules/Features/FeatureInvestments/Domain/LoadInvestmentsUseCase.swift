/// Lists the items in order of title.
struct LoadInvestmentsUseCase: Sendable {
  let repository: any InvestmentsRepository

  func execute() async throws(InvestmentsFailure) -> [InvestmentsItem] {
    try await repository.items().sorted { $0.title.lowercased() < $1.title.lowercased() }
  }
}
