/// Lists the items in order of title.
struct LoadAuthenticationUseCase: Sendable {
  let repository: any AuthenticationRepository

  func execute() async throws(AuthenticationFailure) -> [AuthenticationItem] {
    try await repository.items().sorted { $0.title.lowercased() < $1.title.lowercased() }
  }
}
