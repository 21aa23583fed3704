import LintelSupport

/// The errors that YAML and JSON documents have in common.
extension Failure {
  static func documentTooDeep(at location: Location) -> Failure {
    Failure(
      "this is nested deeper than the limit of \(Limits.documentDepth) levels",
      remedy: "Look for brackets that are never closed.",
      at: location)
  }

  static func duplicateKey(
    _ key: String,
    firstLine: Int,
    at location: Location
  ) -> Failure {
    Failure(
      "'\(key)' is declared twice, first on line \(firstLine)",
      remedy: "Merge the two, or rename one.",
      at: location)
  }
}
