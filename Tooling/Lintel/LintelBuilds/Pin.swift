import LintelSupport

/// One outside package at the version that a lock file holds it to.
package struct Pin: Sendable {
  package let name: String
  package let version: String
  /// Where its source is, or nil for a pod, which its name identifies.
  package let address: String?
  package let location: Location

  /// What every lock file calls it. The oldest Package.resolved has a name of the package's own choosing.
  package var identity: String {
    guard Path.name(of: location.file) != "Cartfile.resolved", let address = address.flatMap(RepositoryAddress.init)
    else { return name.asciiLowercased }
    return address.path.last?.asciiLowercased ?? name
  }

  /// The version in one spelling, so that `v2.0` and `2.0.0` are equal.
  package var plainVersion: String { numbers?.map { String($0) }.joined(separator: ".") ?? version }

  /// A commit or a prerelease counts as older than any release.
  package func isOlder(than other: Pin) -> Bool { (numbers ?? []).lexicographicallyPrecedes(other.numbers ?? []) }

  private var numbers: [Int]? {
    guard var numbers = String(version.trimmingPrefix("v")).versionNumbers else { return nil }
    while numbers.count > 1, numbers.last == 0 { numbers.removeLast() }
    return numbers
  }
}
