import CoreDI
import FeatureSettings

extension Wiring {
  func makeSettings() -> SettingsFeature {
    SettingsFeature(
      dependencies: .init(
        backend: services.backend, session: session, exporter: services.environment.exporter,
        appearance: services.appearance, device: { [services] in services.device }))
  }
}
