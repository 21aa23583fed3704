/// A feature's claim to the links of one shape, and how it makes their screen. `FeatureCoordinator` makes these.
public struct Route {
  package typealias SceneFactory = @MainActor () -> Scene

  /// The parts of a destination that stand where the pattern has `:name`.
  public struct Parameters {
    fileprivate let values: [String: String]

    public subscript(name: String) -> String { values[name] ?? "" }
  }

  /// The parts of the path. One that starts with a colon stands for any id.
  public let pattern: [String]
  public let needsSession: Bool
  public let makeScene: @MainActor (Parameters) -> Scene
  /// Answers for every case of the same route enum, and gives nil for another feature's.
  let sceneFactory: (any FeatureRoute) -> SceneFactory?

  package init(
    pattern: [String], needsSession: Bool, makeScene: @escaping @MainActor (Parameters) -> Scene,
    sceneFactory: @escaping (any FeatureRoute) -> SceneFactory? = { _ in nil }
  ) {
    self.pattern = pattern
    self.needsSession = needsSession
    self.makeScene = makeScene
    self.sceneFactory = sceneFactory
  }

  /// The pattern with its parameters unnamed. Two routes of one shape match the same destinations.
  public var shape: [String?] { pattern.map { $0.hasPrefix(":") ? nil : $0 } }

  /// The parameters of a destination, or nil if it is not of this shape.
  public func match(_ destination: Destination) -> Parameters? {
    guard destination.path.count == pattern.count else { return nil }
    var values: [String: String] = [:]
    for (expected, part) in zip(pattern, destination.path) {
      if expected.hasPrefix(":") {
        let name = String(expected.dropFirst())
        values[name] = values[name] ?? part
      } else if expected != part {
        return nil
      }
    }
    return Parameters(values: values)
  }
}
