import FeatureInterface
import Forms
import Foundation
import Primitives

extension ScreenHost {
  /// The customer's locale and the bank's calendar day, for a use case that reads typed text.
  public var input: InputContext {
    InputContext(locale: locale, today: Day(now, in: timeZone))
  }
}
