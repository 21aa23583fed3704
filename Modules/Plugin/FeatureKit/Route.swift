/// A feature's claim to the destinations of one shape, and how it makes their screen.
public struct Route {
  /// What a route is given to make a screen with.
  public struct Request {
    private let parameters: [String: String]
    /// The shell, which outlives every screen.
    public unowned let navigator: any Navigator

    public init(parameters: [String: String] = [:], navigator: any Navigator) {
      self.parameters = parameters
      self.navigator = navigator
    }

    /// The part of the destination that stands where the pattern has `:name`.
    public subscript(name: String) -> String { parameters[name] ?? "" }
  }

  /// The parts of the path. One that starts with a colon stands for any id.
  public let pattern: [String]
  public let makeScene: @MainActor (Request) -> Scene

  /// - Parameter pattern: A path such as `accounts/:id`.
  public init(_ pattern: String, scene makeScene: @escaping @MainActor (Request) -> Scene) {
    self.pattern = pattern.split(separator: "/").map(String.init)
    self.makeScene = makeScene
  }

  /// The pattern with its parameters unnamed. Two routes of one shape match the same destinations.
  public var shape: [String?] { pattern.map { $0.hasPrefix(":") ? nil : $0 } }

  /// The parameters of a destination, or nil if it is not of this shape.
  public func match(_ destination: Destination) -> [String: String]? {
    guard destination.path.count == pattern.count, zip(shape, destination.path).allSatisfy({ $0 == nil || $0 == $1 })
    else { return nil }
    let named = zip(pattern, destination.path).filter { $0.0.hasPrefix(":") }.map { (String($0.dropFirst()), $1) }
    return Dictionary(named) { first, _ in first }
  }
}
