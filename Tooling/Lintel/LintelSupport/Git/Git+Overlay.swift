extension Git {
  /// One line of `git ls-tree`.
  private struct TreeEntry {
    enum Mode: String {
      case folder = "040000"
      case link = "120000"
      case submodule = "160000"
      case file
    }

    let mode: Mode
    let object: String
    /// From the top of the checkout.
    let path: String

    init(mode: Mode, line: String, path: String) {
      self.mode = mode
      self.path = path
      object = String(line.prefix { $0 != "\t" }.split(separator: " ").last ?? "")
    }
  }

  /// Sources are fetched in one batch. Any other file may be a large asset, and is fetched if something reads it.
  private static let sourceSuffixes: Set<String> = ["swift", "h", "m", "mm"]

  /// An overlay that shows the files as they were at a commit. It reads git's objects. Nothing is written.
  ///
  /// What git ignores has no history, so it stays as it is on the disk.
  package func overlay(restoring commit: String) throws -> FileOverlay {
    FileOverlay(try items(restoring: commit))
  }

  private func items(restoring commit: String) throws -> [String: FileOverlay.Item] {
    let queries: [@Sendable () throws -> [String]] = [
      { try changedFiles(since: commit) }, { try untrackedFiles() },
      { try stagedLinks() }, { try overlookedChanges() },
    ]
    let answers = try queries.parallelMap { try $0() }
    let changed = (answers[0] + answers[1] + answers[3]).compactMap(Path.normalized)
    let affected = Set(changed.flatMap(Path.ancestors)).subtracting([""])
    let lines = try treeLines(of: commit, leadingTo: changed + answers[2])
    let entries = Self.entries(in: lines, at: affected)

    var items: [String: FileOverlay.Item] = [:]
    for path in affected { items[Path.join(top, path)] = .absent }
    let wanted = entries.filter { entry in
      entry.mode == .link || (entry.mode == .file && Self.isSource(entry.path))
    }
    let fetched = try contents(of: wanted)
    for entry in entries {
      let path = Path.join(top, entry.path)
      switch entry.mode {
      case .folder:
        items[path] = .folder
      case .link:
        items[path] = .link(String(decoding: fetched[entry.object] ?? [], as: UTF8.self))
      case .file:
        let known = fetched[entry.object]
        items[path] = .file { try known ?? contents(of: [entry])[entry.object] ?? [] }
      case .submodule:
        items[path] = .folder
        items.merge(try itemsOfSubmodule(entry)) { _, inner in inner }
      }
    }
    return items
  }

  /// The links in git's index, from the top of the checkout. Any other link of an earlier commit has changed since.
  private func stagedLinks() throws -> [String] {
    let listing = try runOrThrow(["ls-files", "--stage", "--full-name", "-z", "--", top]).output
    let mode = Array(TreeEntry.Mode.link.rawValue.utf8)
    let links = listing.split(separator: 0).filter { $0.starts(with: mode) }
    return links.map { line in
      String(decoding: line.drop { $0 != UInt8(ascii: "\t") }.dropFirst(), as: UTF8.self)
    }
  }

  /// The lines of `git ls-tree` for at least these paths and the folders above them.
  private func treeLines(of commit: String, leadingTo wanted: [String]) throws -> [String] {
    guard !wanted.isEmpty else { return [] }
    // A command line has room for only so many paths, and git may spell a name that is not ASCII in another way.
    let isPlain = wanted.allSatisfy { path in path.utf8.allSatisfy { $0 < 0x80 } }
    let pathspecs = wanted.count <= 500 && isPlain ? wanted : []
    return try paths(["ls-tree", "-r", "-t", "-z", "--full-tree", commit, "--"] + pathspecs)
  }

  /// The entries at these paths, and every link, since a link that has not changed may lead to a file that has.
  private static func entries(
    in lines: [String],
    at paths: Set<String>
  ) -> [TreeEntry] {
    lines.compactMap { line in
      let pathBytes = line.utf8.drop { $0 != UInt8(ascii: "\t") }.dropFirst()
      let path = String(decoding: pathBytes, as: UTF8.self)
      let modeDigits = String(decoding: line.utf8.prefix(6), as: UTF8.self)
      let mode = TreeEntry.Mode(rawValue: modeDigits) ?? .file
      guard mode == .link || paths.contains(path) else { return nil }
      return TreeEntry(mode: mode, line: line, path: path)
    }
  }

  private static func isSource(_ path: String) -> Bool {
    sourceSuffixes.contains(Path.fileExtension(of: path))
  }

  /// A submodule that is not checked out is empty on both sides.
  private func itemsOfSubmodule(_ entry: TreeEntry) throws -> [String: FileOverlay.Item] {
    guard let submodule = submodule(at: entry.path) else { return [:] }
    guard try submodule.run(["cat-file", "-e", entry.object]).status == 0 else {
      throw Failure(
        "the submodule \(entry.path) lacks its earlier commit \(entry.object)",
        remedy: "Run 'git fetch' in it, with --unshallow if it is shallow.")
    }
    return try submodule.items(restoring: entry.object)
  }

  /// The bytes of each entry, by object. Git prints `OBJECT blob SIZE` on a line, then the bytes and a line break.
  private func contents(of entries: [TreeEntry]) throws -> [String: [UInt8]] {
    guard !entries.isEmpty else { return [:] }
    let objects = entries.map(\.object).text
    var rest = try runOrThrow(["cat-file", "--batch"], input: objects).output[...]
    var contents: [String: [UInt8]] = [:]
    for entry in entries {
      let header = rest.prefix { $0 != UInt8(ascii: "\n") }
      let words = String(decoding: header, as: UTF8.self).split(separator: " ")
      guard words.count == 3, let size = Int(words[2]) else {
        throw Failure(
          "git lacks the earlier content of \(entry.path)",
          remedy: "Run 'git fetch', or clone again.")
      }
      contents[entry.object] = Array(rest.dropFirst(header.count + 1).prefix(size))
      rest = rest.dropFirst(header.count + size + 2)
    }
    return contents
  }
}
