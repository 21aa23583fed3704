import Branding
import DomainMoney
import Foundation

extension Money {
  /// Whether the bank will ask for a second factor. It decides for itself; the app only says so beforehand.
  public var needsStepUp: Bool { decimal > Brand.stepUpLimit }
}
