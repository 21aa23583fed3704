import CoreDI
import CoreSession
import DomainSession
import FeatureKit
import SharedKernel

typealias FeatureList = [any Feature]

/// Builds each feature with what its `Dependencies` ask for. Each has one file here, which adds its `make…` method.
@MainActor
struct Wiring {
  let services: Services

  var session: any SessionControlling { services.session }
}

/// Core knows no domain, so the two meet here.
extension Session: SessionControlling {}
