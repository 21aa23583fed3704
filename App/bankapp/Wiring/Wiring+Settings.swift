import FeatureSettings

extension Wiring {
  func makeSettings() -> SettingsFeature {
    SettingsFeature(dependencies: .init())
  }
}
