import CoreAssembly
import FeatureAuthentication

extension Wiring {
  func makeAuthentication() -> AuthenticationFeature {
    AuthenticationFeature(dependencies: .init(backend: services.backend, session: session, operations: services.outbox))
  }
}
