import LintelSupport

extension FileIndex {
  /// Whether a folder holds a file at any depth. Litter such as `.DS_Store` does not count, nor do empty folders.
  ///
  /// - Parameter counts: Whether any other file or folder counts.
  package func hasContent(
    _ folder: String,
    counting counts: (_ path: String, _ isFolder: Bool) -> Bool = { _, _ in true }
  ) throws -> Bool {
    try entries(of: folder).contains { entry in
      let path = Path.join(folder, entry.name)
      let isFolder = entry.kind == .folder
      guard !Files.isLitter(entry.name), counts(path, isFolder) else { return false }
      return try !isFolder || hasContent(path, counting: counts)
    }
  }

  /// Whether git's ignore rules match a path or a folder above it. The path need not exist.
  package func isIgnored(_ path: String, isFolder: Bool) -> Bool {
    let nearestWalked = Path.ancestors(of: Path.parent(of: path)).first(where: isWalked) ?? ""
    guard let listing = listings[nearestWalked] else { return false }
    let unwalked = Path.ancestors(of: path).prefix { $0 != nearestWalked }
    return unwalked.contains { listing.ignores($0, isFolder: isFolder || $0 != path) }
  }

  /// The name of every file and folder in the walked folders, in no particular order.
  package var names: some Sequence<String> {
    listings.values.lazy.flatMap(\.entries).map(\.name)
  }
}
