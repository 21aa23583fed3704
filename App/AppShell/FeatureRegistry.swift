import FeatureKit

/// Why a set of features cannot be made into an app.
public enum AssemblyError: Error, Equatable, CustomStringConvertible {
  case duplicateID(String)
  case routeClaimedTwice(link: String, first: String, second: String)
  case routeClaimsHome(feature: String)
  case noFirstScreen(feature: String)

  public var description: String {
    switch self {
    case .duplicateID(let id): "two features have the id '\(id)'. Give one of them another."
    case .routeClaimedTwice(let link, let first, let second):
      "the features '\(first)' and '\(second)' both claim \(link). Give one of the routes another path."
    case .routeClaimsHome(let feature): "the feature '\(feature)' has a route with no path. Start it with '\(feature)'."
    case .noFirstScreen(let feature):
      "the feature '\(feature)' has no first screen. Add Route(\"\(feature)\") to its routes."
    }
  }
}

/// The features of one app, and which of them answers for each destination.
@MainActor
public struct FeatureRegistry {
  public struct Entry {
    public let feature: any Feature
    public let route: Route

    /// The route's link, with `:name` where an id goes.
    public var link: String { DeepLink.prefix + route.pattern.joined(separator: "/") }
  }

  public let features: [any Feature]
  public let entries: [Entry]

  public init(_ features: [any Feature]) throws(AssemblyError) {
    self.features = features
    entries = features.flatMap { feature in feature.routes.map { Entry(feature: feature, route: $0) } }
    var ids: Set<String> = []
    for feature in features where !ids.insert(feature.id).inserted { throw .duplicateID(feature.id) }
    var owners: [[String?]: String] = [:]
    for entry in entries {
      guard !entry.route.pattern.isEmpty else { throw .routeClaimsHome(feature: entry.feature.id) }
      if let first = owners.updateValue(entry.feature.id, forKey: entry.route.shape) {
        throw .routeClaimedTwice(link: entry.link, first: first, second: entry.feature.id)
      }
    }
    for feature in features where owners[[feature.id]] != feature.id { throw .noFirstScreen(feature: feature.id) }
  }

  func resolve(_ destination: Destination) -> (entry: Entry, parameters: Route.Parameters)? {
    entries.map(\.route).resolve(destination).map { (entries[$0.index], $0.parameters) }
  }
}
