import LintelSupport

/// One pattern of a spec's `source_files` or `exclude_files`.
struct PodPattern {
  /// Nil if it is given by code that is not run.
  let text: String?
  let scope: PodScope
  let location: Location
}

/// Where a line of a podspec holds.
struct PodScope {
  /// Nil for every platform that the spec supports.
  var platform: String?
  /// The branches of `if` and `case` that the line stands in, outermost first. Each has a number of its own.
  var branches: [Int] = []

  /// The platform's name in CocoaPods, or nil if the word is no platform.
  static func platform(named word: String) -> String? {
    if word == "macos" { return "osx" }
    return platforms.contains(word) ? word : nil
  }

  static let platforms: Set<String> = ["ios", "osx", "tvos", "watchos", "visionos"]

  func includes(_ platform: String) -> Bool {
    self.platform == nil || self.platform == platform
  }

  /// Whether this line runs whenever the other one does.
  func alwaysRuns(with other: PodScope) -> Bool {
    other.branches.starts(with: branches)
  }
}
