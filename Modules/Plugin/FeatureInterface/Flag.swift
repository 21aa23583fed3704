/// A switch that turns a feature on or off without a release.
public struct Flag: Sendable {
  public let key: String
  /// The value while nothing says otherwise.
  public let isOnByDefault: Bool

  public init(_ key: String, isOnByDefault: Bool) {
    self.key = key
    self.isOnByDefault = isOnByDefault
  }
}
