/// How to show one destination.
public struct RouteMatch {
  /// The index of a route that belongs to the destination's feature.
  public let index: Int
  /// The path with no id in it, which is safe to log. For a screen with no deep link it is the feature's id alone.
  public let pattern: [String]
  public let needsSession: Bool
  public let makeScene: @MainActor () -> Scene
}

extension [Route] {
  /// A destination that was made from a route enum goes straight to its feature. Any other is matched by its path.
  @MainActor
  public func match(_ destination: Destination) -> RouteMatch? {
    let byPath = resolve(destination)
    if let route = destination.route {
      for (index, entry) in enumerated() {
        guard let makeScene = entry.sceneFactory(route) else { continue }
        let pattern = byPath.map { self[$0.index].pattern } ?? [String](entry.pattern.prefix(1))
        return RouteMatch(index: index, pattern: pattern, needsSession: route.needsSession, makeScene: makeScene)
      }
    }
    guard let (index, parameters) = byPath else { return nil }
    let entry = self[index]
    return RouteMatch(index: index, pattern: entry.pattern, needsSession: entry.needsSession) {
      entry.makeScene(parameters)
    }
  }

  /// Finds the route for a destination's path. A fixed part wins over a parameter, so `transfers/new` is not taken for
  /// an id.
  private func resolve(_ destination: Destination) -> (index: Int, parameters: Route.Parameters)? {
    func rank(_ index: Int) -> [Int] {
      self[index].shape.map { $0 == nil ? 1 : 0 }
    }
    let matches = indices.compactMap { index in
      self[index].parameters(of: destination).map { (index: index, parameters: $0) }
    }
    return matches.min { rank($0.index).lexicographicallyPrecedes(rank($1.index)) }
  }
}
