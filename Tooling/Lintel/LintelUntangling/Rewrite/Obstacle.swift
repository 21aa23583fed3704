import LintelSupport
import LintelSymbols

/// Why a move cannot be made. A command reports it as a failure, and the planner looks for another way.
package struct Obstacle: Error, CustomStringConvertible {
  package let failure: Failure
  /// Declarations that end the obstacle by moving too.
  var symbolsToTakeAlong: [SymbolReference] = []

  init(_ cause: String, remedy: String, at location: Location? = nil) {
    failure = Failure(cause, remedy: remedy, at: location)
  }

  package var description: String { failure.description }
}
