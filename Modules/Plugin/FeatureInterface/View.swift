import Localization

/// A feature's screens. Each is a method from a view model to a `Screen`.
@MainActor
public protocol View {
  associatedtype Words: Strings
  /// The feature's route enum, which its links go to.
  associatedtype Routes: FeatureRoute = NoRoute

  init(host: any ScreenHost)
  var host: any ScreenHost { get }
}
