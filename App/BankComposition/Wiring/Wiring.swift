import CoreAssembly
import CoreAuth
import DomainSession
import FeatureInterface

typealias FeatureList = [any Feature]

/// Builds each feature with what its `Dependencies` ask for. Each has one file here, which adds its `make…` method.
@MainActor
struct Wiring {
  let services: Services

  var session: any SessionControlling { services.session }
}

/// Core may not import a domain module, so the conformance is declared here.
extension Session: SessionControlling {}
