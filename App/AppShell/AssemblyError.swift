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
      "the feature '\(feature)' has no first screen. Add a route with the path '\(feature)' to its deepLinks."
    }
  }
}
