extension String {
  /// The numbers of a version such as 1.10.0, or nil if it has anything else.
  package var versionNumbers: [Int]? {
    let parts = split(separator: ".", omittingEmptySubsequences: false)
    let numbers = parts.compactMap { Int($0) }
    return numbers.count == parts.count ? numbers : nil
  }
}
