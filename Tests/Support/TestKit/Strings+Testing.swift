import Localization
import ScreenKit

/// The strings that all features share, as a test's screens show them.
public let common: CommonStrings = .english

extension Strings {
  /// The strings as a test's screens show them.
  public static var english: Self { Self(locale: .standard) }
}

extension Explainable {
  /// The explanation as a test's screens show it.
  public var english: String { explanation(.standard) }
}
