import LintelSupport

/// Why a move cannot be made. A command reports it as a failure, and the planner looks for another way.
package struct Obstacle: Error, CustomStringConvertible {
  let failure: Failure
  /// Whether widening an access level would remove it, whatever the destination.
  var isAboutAccess: Bool = false

  init(_ cause: String, remedy: String, at location: Location? = nil) {
    failure = Failure(cause, remedy: remedy, at: location)
  }

  package var description: String { failure.description }
}
