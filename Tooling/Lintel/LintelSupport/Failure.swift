/// Why `lintel` could not do its job. Every failure ends the command with exit status 2.
package struct Failure: Error, Equatable, CustomStringConvertible {
  package let cause: String
  package let remedy: String
  package let location: Location?

  package init(_ cause: String, remedy: String, at location: Location? = nil) {
    self.cause = cause
    self.remedy = remedy
    self.location = location
  }

  package static func mergeConflict(at location: Location) -> Failure {
    Failure(
      "this file has an unresolved merge conflict",
      remedy: "Keep what both sides need and remove the markers.",
      at: location)
  }

  package var description: String {
    let origin = location?.description.printable ?? "lintel"
    return "\(origin): error: \(cause.printable)\n  fix: \(remedy.printable)"
  }
}
