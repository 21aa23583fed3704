import LintelSupport

extension FileIndex {
  /// The path of every link in a walked folder, or in an asset catalog or another bundle that the walk passes over.
  package func linksIncludingBundles() throws -> [String] {
    var links = links
    var pending = paths(named: Self.isResourceBundle).filter { !isWalked($0) && !links.contains($0) }
    while let folder = pending.popLast() {
      guard kind(at: folder) == .folder else { continue }
      for entry in try entries(of: folder) {
        if entry.kind == .link { links.append(Path.join(folder, entry.name)) }
        if entry.kind == .folder { pending.append(Path.join(folder, entry.name)) }
      }
    }
    return links.sorted()
  }

  private static func isResourceBundle(_ name: String) -> Bool {
    name.hasSuffix(".xcassets") || name.hasSuffix(".docc")
  }
}
