/// Lists the items in order of title.
struct LoadPaymentsUseCase: Sendable {
  let repository: any PaymentsRepository

  func execute() async throws(PaymentsFailure) -> [PaymentsItem] {
    try await repository.items().sorted { $0.title.lowercased() < $1.title.lowercased() }
  }
}
