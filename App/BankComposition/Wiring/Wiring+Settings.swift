import CoreAssembly
import CorePlatform
import FeatureSettings

extension Wiring {
  func makeSettings() -> SettingsFeature {
    let dependencies = SettingsFeature.Dependencies(
      backend: services.backend,
      session: session,
      exporter: services.environment.platform.exporter,
      appearance: services.appearance,
      device: { [services] in services.device }
    )
    let feature = SettingsFeature(dependencies: dependencies)
    // Settings keeps the consents, and telemetry obeys them.
    services.consents = feature.consents
    return feature
  }
}
