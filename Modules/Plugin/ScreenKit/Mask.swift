import FeatureInterface
import Localization

/// Hides a value until the customer reveals it.
///
/// Only `maskedScreen` and `maskedTile` hand one out, and both add the button that reveals.
public struct Mask {
  public let isRevealed: Bool
  public let locale: LocaleID

  @MainActor
  package init(host: any ScreenHost) {
    isRevealed = host.isRevealed
    locale = host.locale
  }

  /// The text, or its placeholder while it is hidden.
  public func callAsFunction(_ text: String, placeholder: String = "••••") -> String {
    isRevealed ? text : placeholder
  }
}
