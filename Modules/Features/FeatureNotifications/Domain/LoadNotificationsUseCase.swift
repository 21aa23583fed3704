/// Lists the items in order of title.
struct LoadNotificationsUseCase: Sendable {
  let repository: any NotificationsRepository

  func execute() async throws(NotificationsFailure) -> [NotificationsItem] {
    try await repository.items().sorted { $0.title.lowercased() < $1.title.lowercased() }
  }
}
