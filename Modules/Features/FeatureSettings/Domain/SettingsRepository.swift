enum SettingsFailure: Error, Equatable {
  case unreadable
}

protocol SettingsRepository: Sendable {
  func items() async throws(SettingsFailure) -> [SettingsItem]
}
