import LintelManifest
import LintelSupport

/// A module that `init` is about to declare.
struct Draft {
  var entry: ModuleEntry
  /// The index of its target in the survey, or nil for code outside any target.
  var target: Int?
  /// The index of the test target that became its `tests`.
  var testTarget: Int?

  /// The paths from the root that it takes.
  var claims: [String] {
    (entry.sources?.map { Path.join(entry.path, $0) } ?? [entry.path]) + (entry.tests.map { [$0] } ?? [])
  }
}

/// The kinds that `init` starts a repository with.
enum StarterKind: String, CaseIterable {
  case app, feature, library, tool, test

  var policy: String {
    switch self {
    case .app: "{may_depend_on: [app, feature, library, tool], tests_may_depend_on: [test]}"
    case .feature: "{may_depend_on: [library, tool], tests_may_depend_on: [test]}  # no 'feature' here: that is the ban"
    case .library: "{may_depend_on: [library, tool], tests_may_depend_on: [test]}"
    case .tool: "{may_depend_on: [app, library, tool], tests_may_depend_on: [test]}  # macros and plugins"
    case .test: "{may_depend_on: [app, feature, library, tool, test]}"
    }
  }

  init(_ type: ModuleType) {
    switch type {
    case .executable: self = .app
    case .macro, .plugin: self = .tool
    case .test: self = .test
    case .library, .system, .binary: self = .library
    }
  }
}

/// The `--feature` patterns.
struct FeaturePatterns {
  let globs: [Glob]

  init(_ patterns: [String]) {
    globs = patterns.map { Glob(Path.normalized($0.hasSuffix("/**") ? String($0.dropLast()) : $0) ?? $0) }
  }

  func matchesName(_ name: String) -> Bool { globs.contains { $0.matches(name) } }

  /// The outermost matching folder at or above a module's own.
  func folder(above path: String, ofModule name: String) -> String? {
    // `Feature*` that names FeatureCards is not also meant to make all of `Features` one group.
    let forFolders = globs.filter { !$0.matches(name) }
    return Path.lineage(of: path).reversed().first { folder in
      !folder.isEmpty && forFolders.contains { $0.matches(folder) }
    }
  }

  /// The patterns that make no module a feature.
  func unused(by entries: [ModuleEntry]) -> [String] {
    globs.filter { glob in
      !entries.contains { glob.matches($0.name) || Path.lineage(of: $0.path).contains(where: glob.matches) }
    }
    .map(\.pattern)
  }
}
