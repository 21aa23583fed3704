import LintelSupport

/// An external package, with the version that a lock file pins it to.
package struct Pin: Sendable {
  /// What Podfile.lock says about a pod, besides its version.
  package struct PodDetails: Sendable {
    package let source: PodSource
    /// The full names of those that are used, such as `Firebase/Core`.
    package let subspecs: [String]
    /// The names of the pods that it needs.
    package let dependencies: [String]
  }

  package let name: String
  package let version: String
  /// Where its source is, or nil for a pod, which has `pod` instead.
  package let address: String?
  package let location: Location
  package internal(set) var commit: String?
  package internal(set) var pod: PodDetails?

  /// The name that is the same in every lock file. In version 1 of Package.resolved, `name` may be any text.
  package var identity: String {
    let isFromCarthage = Path.name(of: location.file) == "Cartfile.resolved"
    guard !isFromCarthage, let address = address.flatMap(RepositoryAddress.init)
    else { return name.asciiLowercased }
    return address.path.last?.asciiLowercased ?? name
  }

  /// The version in one spelling, so that `v2.0` and `2.0.0` are equal.
  package var plainVersion: String {
    numbers?.map { String($0) }.joined(separator: ".") ?? version
  }

  /// A commit or a prerelease counts as older than any release.
  package func isOlder(than other: Pin) -> Bool {
    (numbers ?? []).lexicographicallyPrecedes(other.numbers ?? [])
  }

  private var numbers: [Int]? {
    let digits = String(version.trimmingPrefix("v"))
    guard var numbers = digits.versionNumbers else { return nil }
    while numbers.count > 1, numbers.last == 0 { numbers.removeLast() }
    return numbers
  }
}
