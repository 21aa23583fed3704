extension ChangeSet {
  /// Runs `body` with the files as they will be after these changes. Nothing is written.
  package func preview<Output>(_ body: () throws -> Output) rethrows -> Output {
    guard !changes.isEmpty else { return try body() }
    let overlay = FileOverlay.current ?? FileOverlay([:])
    return try overlay.adding(overlayItems(readThrough: overlay.log)).apply(body)
  }

  private func overlayItems(readThrough log: ReadLog?) -> [String: FileOverlay.Item] {
    var items: [String: FileOverlay.Item] = [:]
    for change in changes {
      let bytes = change.bytes
      let item: FileOverlay.Item = change.action == .delete ? .absent : .file { bytes }
      let file = Path.join(root, change.path)
      items[Path.normalized(file) ?? file] = item
      if change.action == .update { items[realFile(of: change)] = item }
      let folders = Path.ancestors(of: Path.parent(of: Path.normalized(file) ?? file))
      for folder in folders.prefix(while: { !Files.exists($0) }) { items[folder] = .folder }
    }
    hideEmptiedFolders(in: &items)
    // A link to an updated file shows the new content too. Only a path that had the old content can be one.
    let oldStates = changes.filter { $0.action == .update }.flatMap(\.original.values)
    for path in log?.paths(in: Set(oldStates)) ?? [] where items[path] == nil {
      items[path] = items[updatedFile(at: path)]
    }
    return items
  }

  /// A deletion takes along each folder that it leaves empty.
  private func hideEmptiedFolders(in items: inout [String: FileOverlay.Item]) {
    let deleted = changes.filter { $0.action == .delete }.map(\.path)
    guard !deleted.isEmpty else { return }
    let written = changes.filter { $0.action != .delete }.map(\.path)
    let kept = Set(written.flatMap(Path.ancestors(of:)))
    let folders = deleted.flatMap { Path.ancestors(of: $0).dropFirst() }.unique()
    for folder in folders.sorted(by: >) where !folder.isEmpty && !kept.contains(folder) {
      let place = Path.join(root, folder)
      guard Files.kind(at: place, followingLinks: false) == .folder else { continue }
      guard let entries = try? Files.entries(of: place) else { continue }
      let isEmptied = entries.allSatisfy { entry in
        if case .absent = items[Path.join(place, entry.name)] { true } else { false }
      }
      if isEmptied { items[place] = .absent }
    }
  }
}
