/// The git checkout that a folder is in. Paths in and out are relative to that folder.
package struct Git: Sendable {
  private let folder: String
  /// The top of the checkout.
  package let top: String

  /// Nil when the folder is in no checkout.
  package init?(at folder: String) {
    guard let top = Self.topLevel(above: folder) else { return nil }
    self.top = top
    self.folder = folder
  }

  /// The nearest folder, at or above this one, that holds `.git`.
  package static func topLevel(above folder: String) -> String? {
    Path.lineage(of: folder).first { Files.exists(Path.join($0, ".git")) }
  }

  /// Every file that differs from where `reference` and HEAD part ways: committed or not, untracked, deleted, and
  /// both ends of a rename. A submodule counts as one file, and a file above this folder starts with `..`.
  package func changes(since reference: String) throws -> [String] {
    guard try output("rev-parse", "--is-shallow-repository").trimmed == "false" else {
      throw Failure(
        "this is a shallow clone, so git cannot tell what has changed since \(reference)",
        remedy: "Run 'git fetch --unshallow'. In GitHub Actions, check out with 'fetch-depth: 0'.")
    }
    let commit = try run(["rev-parse", "--verify", "--quiet", "--end-of-options", reference + "^{commit}"])
    guard commit.status == 0 else {
      throw Failure("git knows no commit called '\(reference)'", remedy: "Check the name, or fetch it first.")
    }
    let base = try run(["merge-base", commit.text.trimmed, "HEAD"])
    guard base.status == 0 else {
      throw Failure("'\(reference)' shares no history with HEAD", remedy: "Name the branch that this one started from.")
    }
    // These options override settings that would hide a submodule, or what lies above this folder.
    let diff = [
      "diff", "--name-only", "--no-renames", "--no-relative", "--ignore-submodules=none", "-z", base.text.trimmed,
    ]
    let untracked = try paths(["ls-files", "--others", "--exclude-standard", "--full-name", "-z", "--", top])
    let changed = try Set(paths(diff) + paths(diff + ["--cached"]) + untracked)
    return changed.map { Path.route(from: folder, to: Path.normalized(Path.join(top, $0)) ?? $0) }.sorted()
  }

  /// The files at or under these paths that are committed or staged, whatever ignores them. Nil if git cannot tell.
  package func trackedFiles(under roots: [String]) -> [String]? {
    // A command line has room for only so many paths.
    let pathspecs = roots.count <= 500 ? roots : []
    return try? paths(["ls-files", "--cached", "-z", "--"] + pathspecs)
  }

  /// The files that say what to ignore besides `.gitignore`: the user's, and then the clone's.
  package var excludeFiles: [String] {
    let settings = Host.variable("XDG_CONFIG_HOME") ?? Host.variable("HOME").map { Path.join($0, ".config") }
    let configured = try? output("config", "--path", "--get", "core.excludesFile").trimmed
    let ofUser = configured.map { Path.join(top, $0) } ?? settings.map { Path.join($0, "git/ignore") }
    // In a worktree or a submodule, `.git` is a file that says where the folder is.
    let isLinked = Files.kind(at: Path.join(top, ".git")) == .file
    let ofClone = isLinked ? try? path(inGitFolder: "info/exclude") : Path.join(top, ".git/info/exclude")
    return [ofUser, ofClone].compactMap { $0 }
  }

  /// The files under these paths that git could bring back exactly as they are now.
  package func committedFiles(under roots: [String]) throws -> Set<String> {
    guard try run(["rev-parse", "--verify", "--quiet", "HEAD"]).status == 0 else { return [] }
    let committed = try paths(["ls-tree", "-r", "--name-only", "-z", "HEAD", "--"] + roots)
    let changed = try paths(["diff", "--name-only", "--no-renames", "--relative", "-z", "HEAD", "--"] + roots)
    return Set(committed).subtracting(changed)
  }

  /// The absolute path of a hook, wherever this checkout keeps them.
  package func hookPath(_ name: String) throws -> String { try path(inGitFolder: "hooks/" + name) }

  private func path(inGitFolder name: String) throws -> String {
    try Path.join(folder, output("rev-parse", "--git-path", name).trimmed)
  }

  private func paths(_ arguments: [String]) throws -> [String] {
    try succeeding(arguments).output.split(separator: 0).map { String(decoding: $0, as: UTF8.self) }
  }

  private func output(_ arguments: String...) throws -> String { try succeeding(arguments).text }

  private func succeeding(_ arguments: [String]) throws -> Subprocess {
    let result = try run(arguments)
    guard result.status == 0 else {
      throw Failure(
        "git \(arguments[0]) failed: \(result.errors.lines.first ?? "")",
        remedy: "Run 'git status' here and mend what it reports.")
    }
    return result
  }

  private func run(_ arguments: [String]) throws -> Subprocess {
    try Subprocess.run(["git", "--literal-pathspecs", "-C", folder] + arguments)
  }
}
