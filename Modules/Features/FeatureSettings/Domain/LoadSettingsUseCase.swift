/// Lists the items in order of title.
struct LoadSettingsUseCase: Sendable {
  let repository: any SettingsRepository

  func execute() async throws(SettingsFailure) -> [SettingsItem] {
    try await repository.items().sorted { $0.title.lowercased() < $1.title.lowercased() }
  }
}
