import FeatureAuthentication

extension Wiring {
  func makeAuthentication() -> AuthenticationFeature {
    AuthenticationFeature(dependencies: .init())
  }
}
