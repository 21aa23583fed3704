import LintelSupport

/// Committed files, and the folders that hold them.
///
/// Where git ignores case, a folder that is renamed from `debug` to `Debug` keeps its old name in git.
struct CommittedPaths {
  private let ignoresCase: Bool
  private var paths: Set<String> = []

  init(files: [String], ignoresCase: Bool) {
    self.ignoresCase = ignoresCase
    for file in files {
      for path in Path.ancestors(of: key(for: file)) {
        guard paths.insert(path).inserted else { break }
      }
    }
  }

  func contains(_ path: String) -> Bool { paths.contains(key(for: path)) }

  private func key(for path: String) -> String {
    ignoresCase ? path.composed.asciiLowercased : path
  }
}
