import FeatureInterface
import Observation

/// The questions that the shell shows over a screen, until they are answered or the screen is left.
@MainActor @Observable
final class Prompts {
  /// What to do if the customer agrees to leave a screen that has a leave warning.
  var pendingExit: (@MainActor () -> Void)?
  /// What a destructive button has asked.
  var question: Question?

  var isShowing: Bool { pendingExit != nil || question != nil }

  func dismissTopmost() {
    if pendingExit != nil {
      pendingExit = nil
    } else {
      question = nil
    }
  }

  func dismissAll() {
    pendingExit = nil
    question = nil
  }
}
