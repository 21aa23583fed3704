import SharedKernel

/// All that the shell knows of a feature.
@MainActor
public protocol Feature {
  /// Its name in lower case. Its first screen is `bankapp://v1/ID`.
  var id: String { get }
  var flag: Flag { get }
  /// How the home screen offers it, or nil if it is only reached from elsewhere.
  var tab: Tab? { get }
  var routes: [Route] { get }
}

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

/// A feature's place in the app's navigation.
public struct Tab: Sendable {
  public let title: @Sendable (LocaleID) -> String

  public init(title: @escaping @Sendable (LocaleID) -> String) { self.title = title }
}
