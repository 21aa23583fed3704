/// The git checkout that a folder is in. Paths in and out are relative to that folder.
package struct Git: Sendable {
  let folder: String
  /// The words that start git.
  var program: [String] = ["git"]
  /// The top of the checkout.
  package let top: String

  /// Nil when the folder is in no checkout.
  package init?(at folder: String) {
    guard let top = Self.topLevel(above: folder) else { return nil }
    self.top = top
    self.folder = folder
  }

  /// The submodule at this path from the top, or nil if it is not checked out.
  func submodule(at path: String) -> Git? {
    let folder = Path.join(top, path)
    guard var submodule = Git(at: folder), submodule.top == folder else { return nil }
    // In a hook, these variables name the outer repository.
    let unset = ["GIT_INDEX_FILE", "GIT_DIR", "GIT_WORK_TREE"].flatMap { ["-u", $0] }
    submodule.program = ["env"] + unset + ["git"]
    return submodule
  }

  /// The nearest folder, at or above this one, that holds `.git`.
  package static func topLevel(above folder: String) -> String? {
    Path.ancestors(of: folder).first { Files.exists(Path.join($0, ".git")) }
  }

  /// The folder's path from the top of its checkout. It is empty at the top, and in no checkout.
  package static func subfolder(of folder: String) -> String {
    topLevel(above: folder).flatMap { Path.relative(folder, to: $0) } ?? ""
  }

  /// The files at or under these paths that are committed or staged, whatever ignores them. Nil if git cannot tell.
  package func trackedFiles(under roots: [String], ignoringCase: Bool) -> [String]? {
    // A command line has room for only so many paths.
    let pathspecs = roots.count <= 500 ? roots : []
    let magic = ignoringCase ? ":(literal,icase)" : ":(literal)"
    let listing = ["--no-literal-pathspecs", "ls-files", "--cached", "-z", "--"]
    return try? paths(listing + pathspecs.map { magic + $0 })
  }

  /// The files under these paths that git could bring back exactly as they are now.
  package func committedFiles(under roots: [String]) throws -> Set<String> {
    let head = try run(["rev-parse", "--verify", "--quiet", "HEAD"])
    guard head.status == 0 else { return [] }
    let namesAtHead = ["--name-only", "-z", "HEAD", "--"] + roots
    let committed = try paths(["ls-tree", "-r"] + namesAtHead)
    let changed = try paths(["diff", "--no-renames", "--relative"] + namesAtHead)
    let overlooked = try overlookedChanges().map(pathFromFolder)
    return Set(committed).subtracting(changed + overlooked)
  }

  /// The absolute path of a hook, wherever this checkout keeps them.
  package func hookPath(_ name: String) throws -> String {
    try path(inGitFolder: "hooks/" + name)
  }

  /// Turns a path from the top of the checkout into one from this folder.
  func pathFromFolder(_ path: String) -> String {
    let absolute = Path.normalized(Path.join(top, path)) ?? path
    return Path.relativePath(from: folder, to: absolute)
  }

  func path(inGitFolder name: String) throws -> String {
    try Path.join(folder, output("rev-parse", "--git-path", name).trimmed)
  }

  func paths(_ arguments: [String]) throws -> [String] {
    let fields = try runOrThrow(arguments).output.split(separator: 0)
    return fields.map { String(decoding: $0, as: UTF8.self) }
  }

  func output(_ arguments: String...) throws -> String {
    try runOrThrow(arguments).text
  }

  func runOrThrow(
    _ arguments: [String],
    input: String = ""
  ) throws -> Subprocess {
    let result = try run(arguments, input: input)
    guard result.status == 0 else {
      throw Failure(
        "git \(arguments[0]) failed: \(result.errors.lines.first ?? "")",
        remedy: "Run 'git status' here and fix what it reports.")
    }
    return result
  }

  func run(_ arguments: [String], input: String = "") throws -> Subprocess {
    let git = program + ["--no-optional-locks", "--literal-pathspecs", "-C", folder]
    return try Subprocess.run(git + arguments, input: input)
  }
}
