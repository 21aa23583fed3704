/// Holds what it is given, which in the app is nothing. Replace it with the feature's real source of data.
struct InMemorySettingsRepository: SettingsRepository {
  var stored: [SettingsItem] = []

  func items() -> [SettingsItem] { stored }
}
