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
    // A link to an updated file shows the new content too. Only a path that had the old content can be one.
    let oldStates = changes.filter { $0.action == .update }.flatMap(\.original.values)
    for path in log?.paths(in: Set(oldStates)) ?? [] where items[path] == nil {
      items[path] = Disk.realPath(path).flatMap { items[$0] }
    }
    return items
  }
}
