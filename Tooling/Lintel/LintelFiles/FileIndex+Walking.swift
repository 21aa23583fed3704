import LintelSupport

/// One folder that was walked.
struct FolderListing: Sendable {
  /// Sorted by name.
  var entries: [Files.Entry]
  var ignoreRules: IgnoreRules?
  /// Whether git ignores the folder, so that only what is committed in it counts.
  var isIgnored: Bool = false

  func ignores(_ path: String, isFolder: Bool) -> Bool {
    isIgnored || ignoreRules?.ignores(path, isFolder: isFolder) == true
  }
}

extension FileIndex {
  private struct PendingFolder: Sendable {
    let path: String
    let ignoreRules: IgnoreRules
    let isIgnored: Bool
  }

  mutating func walk() throws {
    let inheritedRules = try IgnoreRules(above: root)
    ignoresCase = inheritedRules.ignoresCase
    let top = PendingFolder(path: "", ignoreRules: inheritedRules, isIgnored: false)
    let ignored = try walk(from: [top]) { !$0.isIgnored }
    guard !ignored.isEmpty else { return }
    let committed = committed(among: ignored.map(\.path))
    _ = try walk(from: ignored) { committed.contains($0.path) }
  }

  /// The committed files and folders at or under these paths.
  func committed(among paths: [String]) -> CommittedPaths {
    guard let git = Git(at: root) else { return CommittedPaths(files: [], ignoresCase: false) }
    // Where git cannot tell, a false alarm is better than a file that is never checked.
    let files =
      git.trackedFiles(under: paths, ignoringCase: ignoresCase)
      ?? paths.flatMap { path in
        let contents = try? Files.contents(of: Path.join(root, path))
        return (contents ?? [""]).map { Path.join(path, $0) }
      }
    return CommittedPaths(files: files, ignoresCase: ignoresCase)
  }

  /// Lists the folders that are wanted, level by level, and returns the others.
  private mutating func walk(
    from start: [PendingFolder],
    entering isWanted: (PendingFolder) -> Bool
  ) throws
    -> [PendingFolder]
  {
    var skipped: [PendingFolder] = []
    var level = start
    while !level.isEmpty {
      skipped += level.filter { !isWanted($0) }
      let wanted = level.filter(isWanted)
      let results = try wanted.parallelMap(minimum: 8) { [root, excludes] in
        try Self.list($0, in: root, excludes)
      }
      listings.reserveCapacity(listings.count + wanted.count)
      for (folder, result) in zip(wanted, results) {
        listings[folder.path] = result.listing
      }
      level = results.flatMap(\.children)
    }
    return skipped
  }

  private static func list(
    _ folder: PendingFolder,
    in root: String,
    _ excludes: [Glob]
  ) throws -> (
    listing: FolderListing, children: [PendingFolder]
  ) {
    let absolutePath = Path.join(root, folder.path)
    var entries = try Files.entries(of: absolutePath, shownAs: Path.display(folder.path))
    entries.sort { $0.name < $1.name }
    var rules = folder.ignoreRules
    let hasIgnoreFile = entries.contains { $0.name == ".gitignore" }
    if hasIgnoreFile { try rules.addIgnoreFile(of: folder.path, in: root) }
    let listing = FolderListing(entries: entries, ignoreRules: rules, isIgnored: folder.isIgnored)
    let children = entries.compactMap { entry -> PendingFolder? in
      guard entry.kind == .folder else { return nil }
      let path = Path.join(folder.path, entry.name)
      guard mayHoldSources(path, in: root), !excludes.match(path) else { return nil }
      let isIgnored = listing.ignores(path, isFolder: true)
      return PendingFolder(path: path, ignoreRules: rules, isIgnored: isIgnored)
    }
    return (listing, children)
  }
}
