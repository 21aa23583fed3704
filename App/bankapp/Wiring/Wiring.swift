import FeatureKit

typealias FeatureList = [any Feature]

/// Builds each feature with what its `Dependencies` ask for. Each has one file here, which adds its `make…` method.
@MainActor
struct Wiring {}
