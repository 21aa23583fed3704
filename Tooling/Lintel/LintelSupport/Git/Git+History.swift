extension Git {
  /// The last commit that `reference` and HEAD have in common.
  package func mergeBase(with reference: String) throws -> String {
    guard try !isShallow() else {
      throw Failure(
        "this is a shallow clone, so git cannot tell what has changed since \(reference)",
        remedy: "Run 'git fetch --unshallow'. In GitHub Actions, check out with 'fetch-depth: 0'.")
    }
    let verify = ["rev-parse", "--verify", "--quiet", "--end-of-options"]
    let commit = try run(verify + [reference + "^{commit}"])
    guard commit.status == 0 else {
      throw Failure(
        "git knows no commit called '\(reference)'",
        remedy: "Check the name, or fetch it first.")
    }
    let base = try run(["merge-base", commit.text.trimmed, "HEAD"])
    guard base.status == 0 else {
      throw Failure(
        "'\(reference)' shares no history with HEAD",
        remedy: "Name the branch that this one started from.")
    }
    return base.text.trimmed
  }

  /// Every file that differs from a commit: committed or not, untracked, deleted, and both ends of a rename.
  /// A submodule counts as one file, and a file above this folder starts with `..`.
  package func changes(since base: String) throws -> [String] {
    let queries: [@Sendable () throws -> [String]] = [
      { try changedFiles(since: base) }, { try changedFiles(since: base, staged: true) },
      { try untrackedFiles() }, { try overlookedChanges() },
    ]
    let changed = Set(try queries.parallelMap { try $0() }.joined())
    return changed.map(pathFromFolder).sorted()
  }

  /// What a file held at a commit, or nil if it was not there.
  package func content(of path: String, at commit: String) throws -> [UInt8]? {
    let result = try run(["cat-file", "blob", "\(commit):./\(path)"])
    return result.status == 0 ? result.output : nil
  }

  /// The files below this folder that each commit changed, in the days up to HEAD. Merges are left out.
  /// A file that has since been moved is given by its present path.
  ///
  /// It is nil if the history is not there: in a shallow clone, or before the first commit.
  package func recentCommits(days: Int) throws -> [[String]]? {
    let head = try run(["log", "-1", "--no-show-signature", "--format=%ct"])
    guard let newest = Int(head.text.trimmed), try !isShallow() else { return nil }
    let start = max(newest - days * 86_400, 0)
    // No path starts with a slash, so one can mark the start of each commit.
    let fields = try paths([
      "log", "--max-age=\(start)", "--no-merges", "--find-renames",
      "--no-show-signature", "--relative", "--name-status", "-z", "--format=tformat:/",
    ])
    var presentPaths: [String: String] = [:]
    return fields.split(separator: "/").map { commit in
      var rest = commit
      var paths: [String] = []
      // Each change is a status and a path. A rename has the old path before the new one.
      while let status = rest.popFirst()?.trimmed, let first = rest.popFirst() {
        let path = status.hasPrefix("R") ? rest.popFirst() ?? first : first
        let present = presentPaths[path] ?? path
        presentPaths[first] = present
        paths.append(present)
      }
      return paths
    }
  }

  /// The tracked files that differ from a commit, from the top of the checkout.
  func changedFiles(
    since commit: String,
    staged: Bool = false
  ) throws -> [String] {
    // These options override settings that would hide a submodule, or what lies above this folder.
    let overrides = ["--no-renames", "--no-relative", "--ignore-submodules=none"]
    let diff = ["diff", "--name-only"] + overrides + ["-z", commit]
    return try paths(diff + (staged ? ["--cached"] : []))
  }

  /// The files that git neither tracks nor ignores, from the top of the checkout.
  func untrackedFiles() throws -> [String] {
    try paths(["ls-files", "--others", "--exclude-standard", "--full-name", "-z", "--", top])
  }

  private func isShallow() throws -> Bool {
    try output("rev-parse", "--is-shallow-repository").trimmed != "false"
  }
}
