/// Makes a feature's screens. `scene(for:)` switches over the route enum, so a route with no screen does not compile.
@MainActor
public protocol FeatureCoordinator {
  associatedtype Routes: FeatureRoute

  func scene(for route: Routes) -> Scene
}

extension FeatureCoordinator {
  /// What the feature hands to the shell: one entry for each of its deep links.
  public var routes: [Route] {
    Routes.deepLinks.map { link in
      Route(link) { route in scene(for: route) }
    }
  }
}
