/// Lists the items in order of title.
struct LoadLoansUseCase: Sendable {
  let repository: any LoansRepository

  func execute() async throws(LoansFailure) -> [LoansItem] {
    try await repository.items().sorted { $0.title.lowercased() < $1.title.lowercased() }
  }
}
