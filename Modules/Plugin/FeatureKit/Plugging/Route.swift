/// A feature's claim to the destinations of one shape, and how it makes their screen.
public struct Route {
  /// The parts of a destination that stand where the pattern has `:name`.
  public struct Parameters {
    fileprivate let values: [String: String]

    public subscript(name: String) -> String { values[name] ?? "" }
  }

  /// The parts of the path. One that starts with a colon stands for any id.
  public let pattern: [String]
  public let needsSession: Bool
  public let makeScene: @MainActor (Parameters) -> Scene

  /// - Parameter pattern: A path such as `accounts/:id`.
  public init(_ pattern: String, needsSession: Bool = true, scene makeScene: @escaping @MainActor (Parameters) -> Scene)
  {
    self.pattern = pattern.split(separator: "/").map(String.init)
    self.needsSession = needsSession
    self.makeScene = makeScene
  }

  /// The pattern with its parameters unnamed. Two routes of one shape match the same destinations.
  public var shape: [String?] { pattern.map { $0.hasPrefix(":") ? nil : $0 } }

  /// The parameters of a destination, or nil if it is not of this shape.
  public func match(_ destination: Destination) -> Parameters? {
    guard destination.path.count == pattern.count, zip(shape, destination.path).allSatisfy({ $0 == nil || $0 == $1 })
    else { return nil }
    let named = zip(pattern, destination.path).filter { $0.0.hasPrefix(":") }.map { (String($0.dropFirst()), $1) }
    return Parameters(values: Dictionary(named) { first, _ in first })
  }
}

extension [Route] {
  /// Which route answers for a destination. A fixed part wins over a parameter, so `transfers/new` is not taken for an id.
  public func resolve(_ destination: Destination) -> (index: Int, parameters: Route.Parameters)? {
    let vagueness = { (index: Int) in self[index].shape.map { $0 == nil ? 1 : 0 } }
    return indices.compactMap { index in self[index].match(destination).map { (index: index, parameters: $0) } }
      .min { vagueness($0.index).lexicographicallyPrecedes(vagueness($1.index)) }
  }
}
