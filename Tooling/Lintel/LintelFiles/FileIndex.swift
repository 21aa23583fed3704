import LintelSupport

/// What the folders of a repository hold, found by one walk on all cores. Every later stage asks it, and not the disk.
///
/// The walk enters the team's own folders. It skips those that are hidden, excluded, a bundle, a package
/// manager's, or git-ignored with nothing committed in them. `entries(of:)` can still list a skipped folder.
package struct FileIndex: Sendable {
  /// The absolute path, with links followed.
  package let root: String
  let excludes: [Glob]
  /// The folders that were walked, by their paths from the root.
  var listings: [String: FolderListing] = [:]
  /// Whether git ignores letter case here.
  var ignoresCase: Bool = false
  /// Files that are planned, and not on the disk yet.
  private var planned: [String: [UInt8]] = [:]

  package init(root: String, excluding excludes: [Glob] = []) throws {
    self.root = root
    self.excludes = excludes
    try walk()
  }

  /// The index as it will be once these files have been written.
  package func adding(_ files: [(path: String, bytes: [UInt8])]) -> FileIndex {
    var index = self
    for (path, bytes) in files {
      index.planned[path] = bytes
      for ancestor in Path.ancestors(of: path).reversed().dropFirst() {
        index.addEntryIfMissing(at: ancestor, kind: ancestor == path ? .file : .folder)
      }
    }
    return index
  }

  private mutating func addEntryIfMissing(at path: String, kind: Files.Kind) {
    guard entry(at: path) == nil else { return }
    let parent = Path.parent(of: path)
    var siblings = (try? entries(of: parent)) ?? []
    siblings.append(Files.Entry(name: Path.name(of: path), kind: kind))
    siblings.sort { $0.name < $1.name }
    listings[parent, default: FolderListing(entries: [])].entries = siblings
  }

  package func isPlanned(_ path: String) -> Bool { planned[path] != nil }
  package func isWalked(_ folder: String) -> Bool { listings[folder] != nil }

  /// What a folder holds, sorted by name.
  package func entries(of folder: String) throws -> [Files.Entry] {
    if let listing = listings[folder] { return listing.entries }
    let absolutePath = Path.join(root, folder)
    let entries = try Files.entries(of: absolutePath, shownAs: Path.display(folder))
    return entries.sorted { $0.name < $1.name }
  }

  /// What is at a path, with a link followed. Nil when nothing is.
  package func kind(at path: String) -> Files.Kind? {
    let kind = path.isEmpty ? .folder : entry(at: path)?.kind
    return kind == .link ? Files.kind(at: Path.join(root, path)) : kind
  }

  /// The path as the disk spells it, or nil when nothing is there. As on a Mac, letter case does not count,
  /// and nor does how an accent is stored.
  package func existing(_ path: String) -> String? {
    if path.isEmpty { return path }
    // The index finds either spelling of an accent, and Linux opens only the one on the disk.
    let isIndexed = entry(at: path) != nil
    if isIndexed, path.isASCII || Files.exists(Path.join(root, path)) { return path }
    var found = ""
    for name in Path.components(of: path) {
      let names = ((try? entries(of: found)) ?? []).map(\.name)
      let wanted = name.lowercased()
      let exact = names.first { $0 == name }
      let match = exact ?? names.first { $0.lowercased() == wanted }
      guard let match else { return nil }
      found = Path.join(found, match)
    }
    return found
  }

  package func bytes(of path: String) throws -> [UInt8] {
    if let bytes = planned[path] { return bytes }
    let absolutePath = Path.join(root, path)
    return try Files.read(absolutePath, shownAs: path, limit: Limits.generatedBytes)
  }

  /// Whether `exclude` in modules.yaml takes the path out, by itself or with a folder above it.
  package func isExcluded(_ path: String) -> Bool {
    guard !excludes.isEmpty else { return false }
    let unwalked = Path.ancestors(of: path).prefix { !isWalked($0) }
    return unwalked.contains(where: excludes.match)
  }

  /// The path of every file or folder with a wanted name in the walked folders, sorted.
  package func paths(named isWanted: (String) -> Bool) -> [String] {
    unsortedPaths(named: isWanted).sorted()
  }

  /// The same for the names that have one of these ASCII endings.
  package func paths(endingIn endings: [String]) -> [String] {
    let endings = endings.map { Array($0.utf8.reversed()) }
    return paths { name in
      endings.contains { name.utf8.reversed().starts(with: $0) }
    }
  }

  package func unsortedPaths(named isWanted: (String) -> Bool) -> [String] {
    var paths: [String] = []
    for (folder, listing) in listings {
      for entry in listing.entries where isWanted(entry.name) {
        paths.append(Path.join(folder, entry.name))
      }
    }
    return excludes.isEmpty ? paths : paths.filter { !excludes.match($0) }
  }

  /// The path of every link in a walked folder.
  package var links: [String] {
    listings.flatMap { folder, listing in
      let links = listing.entries.filter { $0.kind == .link }
      return links.map { Path.join(folder, $0.name) }
    }
  }

  /// The files without those that git ignores. A committed file is never ignored.
  package func droppingIgnored(_ files: [String]) -> [String] {
    let ignored = files.filter { file in
      listings[Path.parent(of: file)]?.ignores(file, isFolder: false) == true
    }
    guard !ignored.isEmpty else { return files }
    let committed = committed(among: ignored)
    let dropped = Set(ignored.filter { !committed.contains($0) })
    return files.filter { !dropped.contains($0) }
  }

  private func entry(at path: String) -> Files.Entry? {
    let name = Path.name(of: path)
    guard let entries = listings[Path.parent(of: path)]?.entries else {
      let kind = Files.kind(at: Path.join(root, path), followingLinks: false)
      return kind.map { Files.Entry(name: name, kind: $0) }
    }
    // The entries are sorted, so this is a binary search.
    var range = entries.indices
    while !range.isEmpty {
      let middle = range.lowerBound + range.count / 2
      if entries[middle].name == name { return entries[middle] }
      let isInUpperHalf = entries[middle].name < name
      range = isInUpperHalf ? middle + 1..<range.upperBound : range.lowerBound..<middle
    }
    return nil
  }
}
