/// Files that replace those on the disk: the files of an older commit, planned changes, or an editor's unsaved text.
///
/// While an overlay is applied, `Files` reads through it, so no later stage has to know. Its paths are absolute.
package final class FileOverlay: Sendable {
  package enum Item: Sendable {
    case file(@Sendable () throws -> [UInt8])
    case folder
    /// A symbolic link, with the path that it holds.
    case link(String)
    case absent
  }

  @TaskLocal package static var current: FileOverlay?

  private let items: [String: Item]
  /// For each folder, the names in it that the overlay has an item for.
  private let names: [String: [String]]
  private let hasLinks: Bool
  /// Records what is read from the disk under this overlay.
  let log: ReadLog?

  /// - Parameter items: Each folder that is not on the disk needs an item of its own.
  package init(_ items: [String: Item], log: ReadLog? = nil) {
    self.items = items
    self.log = log
    names = Dictionary(grouping: items.keys, by: Path.parent).mapValues { $0.map(Path.name) }
    hasLinks = items.values.contains { $0.kind == .link }
  }

  package func adding(_ more: [String: Item]) -> FileOverlay {
    FileOverlay(items.merging(more) { _, new in new }, log: log)
  }

  /// Runs `body` with this overlay in place of any other.
  package func apply<Output>(_ body: () throws -> Output) rethrows -> Output {
    try Self.$current.withValue(self, operation: body)
  }

  /// Whether the overlay, and not the disk, says what is at the path.
  package func covers(_ path: String) -> Bool { items[resolve(path)] != nil }

  /// What the overlay has at a path that has been resolved, or nil if the disk decides.
  func item(at path: String) -> Item? { items[path] }

  /// The path with the overlay's links followed.
  func resolve(_ path: String, followingLastLink: Bool = true) -> String {
    var path = Path.normalized(path) ?? path
    guard hasLinks else { return path }
    for _ in 0..<Files.maximumLinks {
      let ancestors = Path.ancestors(of: path).dropFirst(followingLastLink ? 0 : 1)
      let link = ancestors.reversed().first { items[$0]?.kind == .link }
      guard let link, case .link(let target) = items[link] else { break }
      let destination = Path.join(Path.parent(of: link), target)
      let followed = Path.join(destination, Path.relative(path, to: link) ?? "")
      path = Path.normalized(followed) ?? followed
    }
    return path
  }

  /// What a folder holds, given what it holds on the disk.
  func entries(of folder: String, over onDisk: [Files.Entry]) -> [Files.Entry] {
    guard let names = names[folder] else { return onDisk }
    let covered = Set(names)
    let own = names.compactMap { name in
      items[Path.join(folder, name)]?.kind.map { Files.Entry(name: name, kind: $0) }
    }
    return onDisk.filter { !covered.contains($0.name) } + own
  }
}

extension FileOverlay.Item {
  /// Nil when nothing is there.
  var kind: Files.Kind? {
    switch self {
    case .file: .file
    case .folder: .folder
    case .link: .link
    case .absent: nil
    }
  }
}
