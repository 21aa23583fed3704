import FeatureInterface
import Forms
import Foundation
import Primitives

extension ScreenHost {
  /// The person's locale and calendar day, for a use case that reads typed text.
  public var input: InputContext {
    InputContext(locale: locale, today: Day(now, in: .current))
  }
}
