import LintelSupport

/// What the folders of a repository hold, found by one walk on all cores. Every later stage asks it, and not the disk.
///
/// The walk enters the team's own folders. It passes over those that are hidden, excluded, a bundle, a package
/// manager's, or git-ignored with nothing committed in them. Such a folder is still listed for whoever asks by name.
package struct FileIndex: Sendable {
  /// The absolute path, with links followed.
  package let root: String
  let excludes: [Glob]
  /// The folders that were walked, by their paths from the root.
  var listings: [String: FolderListing] = [:]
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
      for step in Path.ancestors(of: path).reversed().dropFirst() where index.entry(at: step) == nil {
        let parent = Path.parent(of: step)
        var listing = index.listings[parent] ?? FolderListing(entries: (try? index.entries(of: parent)) ?? [])
        listing.entries.append(Files.Entry(name: Path.name(of: step), kind: step == path ? .file : .folder))
        listing.entries.sort { $0.name < $1.name }
        index.listings[parent] = listing
      }
    }
    return index
  }

  package func isPlanned(_ path: String) -> Bool { planned[path] != nil }
  package func isWalked(_ folder: String) -> Bool { listings[folder] != nil }

  /// What a folder holds, sorted by name.
  package func entries(of folder: String) throws -> [Files.Entry] {
    if let listing = listings[folder] { return listing.entries }
    return try Files.entries(of: Path.join(root, folder), shownAs: Path.display(folder)).sorted { $0.name < $1.name }
  }

  /// What is at a path, with a link followed. Nil when nothing is.
  package func kind(at path: String) -> Files.Kind? {
    let kind = path.isEmpty ? .folder : entry(at: path)?.kind
    return kind == .link ? Files.kind(at: Path.join(root, path)) : kind
  }

  /// The path as the disk spells it, or nil when nothing is there. Letter case does not count, as on a Mac.
  package func existing(_ path: String) -> String? {
    if path.isEmpty || entry(at: path) != nil { return path }
    var found = ""
    for name in Path.components(of: path) {
      let names = ((try? entries(of: found)) ?? []).map(\.name)
      let wanted = name.lowercased()
      guard let match = names.first(where: { $0 == name }) ?? names.first(where: { $0.lowercased() == wanted }) else {
        return nil
      }
      found = Path.join(found, match)
    }
    return found
  }

  package func bytes(of path: String) throws -> [UInt8] {
    try planned[path] ?? Files.read(Path.join(root, path), shownAs: path, limit: Limits.generatedBytes)
  }

  /// Whether `exclude` in modules.yaml takes the path out, by itself or with a folder above it.
  package func isExcluded(_ path: String) -> Bool {
    guard !excludes.isEmpty else { return false }
    return Path.ancestors(of: path).prefix { !isWalked($0) }.contains(where: excludes.match)
  }

  /// The path of everything that stands in a walked folder and has such a name, sorted.
  package func paths(named isWanted: (String) -> Bool) -> [String] {
    var paths: [String] = []
    for (folder, listing) in listings {
      for entry in listing.entries where isWanted(entry.name) { paths.append(Path.join(folder, entry.name)) }
    }
    return paths.filter { !excludes.match($0) }.sorted()
  }

  /// The path of every link in a walked folder.
  package var links: [String] {
    listings.flatMap { folder, listing in listing.entries.filter { $0.kind == .link }.map { Path.join(folder, $0.name) }
    }
  }

  /// The files without those that git ignores. A committed file is never ignored.
  package func droppingIgnored(_ files: [String]) -> [String] {
    let ignored = files.filter { listings[Path.parent(of: $0)]?.ignores($0, isFolder: false) == true }
    guard !ignored.isEmpty else { return files }
    let dropped = Set(ignored).subtracting(committed(among: ignored))
    return files.filter { !dropped.contains($0) }
  }

  private func entry(at path: String) -> Files.Entry? {
    let name = Path.name(of: path)
    guard let entries = listings[Path.parent(of: path)]?.entries else {
      return Files.kind(at: Path.join(root, path), followingLinks: false).map { Files.Entry(name: name, kind: $0) }
    }
    var range = entries.indices
    while !range.isEmpty {
      let middle = range.lowerBound + range.count / 2
      if entries[middle].name == name { return entries[middle] }
      range = entries[middle].name < name ? middle + 1..<range.upperBound : range.lowerBound..<middle
    }
    return nil
  }
}
