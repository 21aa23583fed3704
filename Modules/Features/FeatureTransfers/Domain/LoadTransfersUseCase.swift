/// Lists the items in order of title.
struct LoadTransfersUseCase: Sendable {
  let repository: any TransfersRepository

  func execute() async throws(TransfersFailure) -> [TransfersItem] {
    try await repository.items().sorted { $0.title.lowercased() < $1.title.lowercased() }
  }
}
