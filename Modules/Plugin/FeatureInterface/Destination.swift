/// A screen to go to, as the shell holds it. Features name screens by `FeatureRoute` and `SharedRoute`.
public struct Destination: Hashable, Sendable {
  public static let home: Destination = Destination([String]())

  public let path: [String]
  /// The route that it was made from, or nil if it came from outside the feature.
  let route: (any FeatureRoute)?

  /// A path from outside the code, such as a deep link's or a notification's. It may lead nowhere.
  public init(_ path: [String]) {
    self.path = path
    route = nil
  }

  public init(route: some FeatureRoute) {
    path = route.path
    self.route = route
  }

  public static func == (left: Destination, right: Destination) -> Bool {
    left.path == right.path
  }

  public func hash(into hasher: inout Hasher) {
    hasher.combine(path)
  }
}
