/// Lists the items in order of title.
struct LoadAccountsUseCase: Sendable {
  let repository: any AccountsRepository

  func execute() async throws(AccountsFailure) -> [AccountsItem] {
    try await repository.items().sorted { $0.title.lowercased() < $1.title.lowercased() }
  }
}
