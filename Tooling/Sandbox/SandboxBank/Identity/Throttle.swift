import Foundation
import Primitives

/// Ten wrong guesses stop all guessing for a quarter of an hour.
struct Throttle: Codable {
  private var failures: [Date] = []

  /// Returns the refusal, or nil for a right guess. The caller must store the throttle before it throws that.
  mutating func checkGuess(at now: Date, ifWrong refusal: Problem, _ isRight: () throws -> Bool) rethrows -> Problem? {
    failures.removeAll { $0 < now - .minutes(15) }
    guard failures.count < 10 else { return .tooManyAttempts }
    if try isRight() { return nil }
    failures.append(now)
    return refusal
  }
}
