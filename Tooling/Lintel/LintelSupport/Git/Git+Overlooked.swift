extension Git {
  /// One line of `git ls-files -v --stage`: a tag, a mode, an object, a stage, a tab and a path.
  private struct IndexEntry {
    let line: ArraySlice<UInt8>

    /// A tag in lowercase stands for `--assume-unchanged`.
    var isAssumedUnchanged: Bool { line.first.map { $0 >= UInt8(ascii: "a") } == true }
    var isSkipped: Bool { line.first == UInt8(ascii: "S") || line.first == UInt8(ascii: "s") }
    var isSubmodule: Bool { line.dropFirst(2).starts(with: "160000".utf8) }

    /// The entry as `git update-index --index-info` takes it.
    var info: String { String(decoding: line.dropFirst(2), as: UTF8.self) }

    var path: String {
      let bytes = line.drop { $0 != UInt8(ascii: "\t") }.dropFirst()
      return String(decoding: bytes, as: UTF8.self)
    }
  }

  /// Settings that would hide a change from a new index too, or write beside the real one.
  private static let plainIndexSettings: [String] = [
    "core.ignoreStat=false", "core.sparseCheckout=false", "core.splitIndex=false",
    "core.fsmonitor=false", "diff.autoRefreshIndex=true",
  ]

  /// The edited files that `--skip-worktree` or `--assume-unchanged` hides from `git diff`, from the top of the checkout.
  /// A submodule that holds such a file counts as one.
  func overlookedChanges() throws -> [String] {
    let listing = try runOrThrow(["ls-files", "-v", "--stage", "--full-name", "-z", "--", top])
    let entries = listing.output.split(separator: 0).map(IndexEntry.init)
    let submodules = try entries.filter(\.isSubmodule).map(\.path).filter { path in
      try submodule(at: path)?.overlookedChanges().isEmpty == false
    }
    var marked = entries.filter { $0.isAssumedUnchanged || $0.isSkipped }
    guard !marked.isEmpty else { return submodules }
    // A sparse checkout marks the files that it leaves out, and those have not been deleted.
    if try run(["config", "--bool", "core.sparseCheckout"]).text.trimmed == "true" {
      marked.removeAll { $0.isSkipped && !Files.exists(Path.join(top, $0.path)) }
    }
    return try submodules + changes(among: marked)
  }

  /// Has git compare the files with a scratch index, in which they have no marks.
  private func changes(among entries: [IndexEntry]) throws -> [String] {
    guard var git = Git(at: top) else { return [] }
    return try Files.withTemporaryFolder { scratch in
      let settings = Self.plainIndexSettings.flatMap { ["-c", $0] }
      git.program = program.dropLast() + ["env", "GIT_INDEX_FILE=\(scratch)/index", "git"] + settings
      let input = entries.map { $0.info + "\0" }.joined()
      _ = try git.runOrThrow(["update-index", "-z", "--index-info"], input: input)
      return try git.paths(["diff", "--name-only", "--no-renames", "--ignore-submodules=none", "-z"])
    }
  }
}
