import ReleaseVersion

public enum Release {
  /// The version of the app and of its sandbox.
  public static let version: String = releaseVersion
}

extension String {
  /// Compares versions such as `1.10` and `1.9.2` by their numbers.
  public func isVersion(before other: String) -> Bool {
    versionNumbers.lexicographicallyPrecedes(other.versionNumbers)
  }

  /// Major, minor and patch. One that is missing counts as 0.
  private var versionNumbers: ArraySlice<Int> {
    let numbers = split(separator: ".").map { Int($0) ?? 0 }
    return (numbers + [0, 0, 0]).prefix(3)
  }
}
