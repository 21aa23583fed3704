/// Lists the items in order of title.
struct LoadCardsUseCase: Sendable {
  let repository: any CardsRepository

  func execute() async throws(CardsFailure) -> [CardsItem] {
    try await repository.items().sorted { $0.title.lowercased() < $1.title.lowercased() }
  }
}
