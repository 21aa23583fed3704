import CoreAssembly
import FeatureNotifications

extension Wiring {
  func makeNotifications() -> NotificationsFeature {
    NotificationsFeature(dependencies: .init(backend: services.backend))
  }
}
