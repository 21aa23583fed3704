/// Why `lintel` could not do its job. Every failure ends the command with exit status 2.
package struct Failure: Error, Hashable, CustomStringConvertible {
  package let cause: String
  package let remedy: String
  package let location: Location?
  /// The further mistakes that the same run found.
  private var others: [Failure] = []

  package init(_ cause: String, remedy: String, at location: Location? = nil) {
    self.cause = cause
    self.remedy = remedy
    self.location = location
  }

  /// One failure that reports all of these, each once and in the order of their places. Nil if there is none.
  package init?(all failures: [Failure]) {
    let distinct = failures.flatMap(\.mistakes).unique()
    let sorted = distinct.sorted(on: { $0.location ?? Location("") })
    guard let first = sorted.first else { return nil }
    self = first
    others = Array(sorted.dropFirst())
  }

  /// Each mistake that it reports, as a failure of its own.
  package var mistakes: [Failure] {
    [Failure(cause, remedy: remedy, at: location)] + others
  }

  /// The same mistakes, with their paths joined to a folder.
  package func below(_ folder: String) -> Failure {
    var moved = Failure(cause, remedy: remedy, at: location?.below(folder))
    moved.others = others.map { $0.below(folder) }
    return moved
  }

  package static func mergeConflict(at location: Location) -> Failure {
    Failure(
      "this file has an unresolved merge conflict",
      remedy: "Keep what both sides need and remove the markers.",
      at: location)
  }

  package static func notUTF8(at location: Location) -> Failure {
    Failure("this line is not UTF-8", remedy: "Save the file as UTF-8.", at: location)
  }

  package var description: String {
    let origin = location?.description.printable ?? "lintel"
    let first = "\(origin): error: \(cause.printable)\n  fix: \(remedy.printable)"
    return ([first] + others.map(\.description)).joined(separator: "\n")
  }
}
