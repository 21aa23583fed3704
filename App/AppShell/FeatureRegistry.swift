import FeatureInterface

/// The features of one app, and which of them answers for each destination.
@MainActor
public struct FeatureRegistry {
  public struct Entry {
    public let feature: any Feature
    public let route: Route

    /// The route's link, with `:name` where an id goes.
    public var link: String { DeepLink.template(of: route.pattern) }
  }

  public let features: [any Feature]
  public let entries: [Entry]

  public init(_ features: [any Feature]) throws(AssemblyError) {
    self.features = features
    entries = features.flatMap { feature in feature.routes.map { Entry(feature: feature, route: $0) } }
    try checkIDs()
    try checkRoutes()
  }

  private func checkIDs() throws(AssemblyError) {
    var ids: Set<String> = []
    for feature in features where !ids.insert(feature.id).inserted {
      throw .duplicateID(feature.id)
    }
  }

  private func checkRoutes() throws(AssemblyError) {
    var owners: [[String?]: String] = [:]
    for entry in entries {
      guard !entry.route.pattern.isEmpty else { throw .routeClaimsHome(feature: entry.feature.id) }
      if let first = owners.updateValue(entry.feature.id, forKey: entry.route.shape) {
        throw .routeClaimedTwice(link: entry.link, first: first, second: entry.feature.id)
      }
    }
    for feature in features where owners[[feature.id]] != feature.id {
      throw .noFirstScreen(feature: feature.id)
    }
  }

  /// Reads a link, and throws unless some screen has it. That screen's feature may be switched off.
  func destination(of link: String) throws(LinkError) -> Destination {
    let destination = try DeepLink.destination(of: link)
    let exists = destination == .home || resolve(destination) != nil
    guard exists else { throw .noSuchScreen(link) }
    return destination
  }

  func operation(_ id: String) -> OperationKind? {
    features.lazy.flatMap(\.operations).first { $0.id == id }
  }

  func resolve(_ destination: Destination) -> (feature: any Feature, match: RouteMatch)? {
    guard let match = entries.map(\.route).match(destination) else { return nil }
    return (entries[match.index].feature, match)
  }
}
