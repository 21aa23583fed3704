/// One deep link of a feature, and how to make its screen. `FeatureCoordinator` makes these.
public struct Route {
  typealias SceneFactory = @MainActor () -> Scene
  /// The ids in a destination, by the names that the pattern gives them.
  typealias Parameters = [String: String]

  /// The parts of the path. One that starts with a colon stands for any id.
  public let pattern: [String]
  public let needsSession: Bool
  let makeScene: @MainActor (Parameters) -> Scene
  /// Gives a factory for any case of the same route enum, and nil for another feature's route.
  let sceneFactory: (any FeatureRoute) -> SceneFactory?

  @MainActor
  public init<Routes>(
    _ link: RoutePattern<Routes>,
    scene: @escaping @MainActor (Routes) -> Scene
  ) {
    pattern = link.placeholder.path
    needsSession = link.placeholder.needsSession
    makeScene = { parameters in
      let route = link.makeRoute { name in parameters[name] ?? "" }
      return scene(route)
    }
    sceneFactory = { route in
      guard let route = route as? Routes else { return nil }
      return { scene(route) }
    }
  }

  /// The pattern with its parameters unnamed. Two routes of one shape match the same destinations.
  public var shape: [String?] { pattern.map { $0.hasPrefix(":") ? nil : $0 } }

  /// The parameters of a destination, or nil if it is not of this shape.
  func parameters(of destination: Destination) -> Parameters? {
    guard destination.path.count == pattern.count else { return nil }
    var parameters: Parameters = [:]
    for (expected, part) in zip(pattern, destination.path) {
      if expected.hasPrefix(":") {
        let name = String(expected.dropFirst())
        parameters[name] = parameters[name] ?? part
      } else if expected != part {
        return nil
      }
    }
    return parameters
  }
}
