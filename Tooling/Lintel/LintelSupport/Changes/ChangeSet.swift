/// Changes to a repository that happen together or not at all.
package struct ChangeSet: Sendable {
  package enum Action: String, Sendable {
    case create, update, delete
  }

  package struct Change: Sendable {
    package var action: Action
    package let path: String
    package var bytes: [UInt8] = []
    /// What the change was planned from: the state of the path, under the empty key, and of all below it.
    var original: [String: FileState] = ["": .absent]
    /// For a file that is moved here, its old path and the content that it has there.
    var source: (path: String, bytes: [UInt8])?

    /// Throws unless what is at `place` is what the change was planned from.
    func requireOriginal(at place: String) throws {
      let file = action == .update ? Files.realPath(place) ?? place : place
      let current = try FileState.tree(at: file)
      let paths = Set(current.keys).union(original.keys)
      // A folder differs along with the file that it has gained, and that file's path comes later.
      let changed = paths.filter { current[$0] != original[$0] }.max()
      if let changed { throw Failure.changedMeanwhile(Path.join(path, changed)) }
    }
  }

  let root: String
  package private(set) var changes: [Change] = []
  /// The index of each file's change, by the absolute path that it acts on.
  private var positions: [String: Int] = [:]
  /// For an updated file that has several hard links, the absolute path by which it was first updated.
  private var firstNames: [Disk.Identity: String] = [:]

  package init(root: String) { self.root = root }

  /// Plans a new file. Nothing is ever overwritten this way.
  package mutating func create(_ path: String, text: String) throws {
    try requireAvailable(path)
    add(Change(action: .create, path: path, bytes: Array(text.utf8)))
  }

  /// Plans to give a file this content, unless it has it already.
  package mutating func write(_ path: String, bytes: [UInt8]) throws {
    let current = try content(of: path)
    guard current != bytes else { return }
    var change = Change(action: current == nil ? .create : .update, path: path, bytes: bytes)
    if let current { change.original = ["": FileState(bytes: current)] }
    let earlier = positions[realFile(of: change)].map { changes[$0] }
    if let earlier, earlier.path != path, earlier.bytes != bytes {
      throw Failure(
        "\(path) and \(earlier.path) are one file, and each needs a different edit",
        remedy: "Replace the link with a copy, or edit the file by hand.")
    }
    add(change)
  }

  /// Plans to move a file to a path that is free, and to give it this content.
  package mutating func move(_ path: String, to newPath: String, bytes: [UInt8]) throws {
    try requireAvailable(newPath)
    var change = Change(action: .create, path: newPath, bytes: bytes)
    let isLink = Files.kind(at: Path.join(root, path), followingLinks: false) == .link
    if let current = try content(of: path), !isLink { change.source = (path, current) }
    add(change)
    try delete(path)
  }

  /// Plans to remove a file or a whole folder, and any folder above it that is then empty.
  package mutating func delete(_ path: String) throws {
    let original = try FileState.tree(at: Path.join(root, path))
    for inner in original.keys.sorted(by: >) {
      try ReadLog.requireUnchanged(Path.join(path, inner), in: root)
    }
    add(Change(action: .delete, path: path, original: original))
  }

  /// Adds changes to single files that were planned in a `preview` of these.
  package mutating func append(_ later: ChangeSet) {
    for change in later.changes { add(change) }
    // A later change may have taken an earlier one back.
    let effective = changes.filter { change in
      let result = change.action == .delete ? .absent : FileState(bytes: change.bytes)
      return change.original[""] != result
    }
    self = ChangeSet(root: root)
    for var change in effective {
      // A file that was edited before it was moved is not on the disk as the move saw it, so it is written anew.
      let isIntact = change.source.map { source in
        effective.contains {
          $0.path == source.path && $0.action == .delete && $0.original[""] == FileState(bytes: source.bytes)
        }
      }
      if isIntact == false { change.source = nil }
      add(change)
    }
  }

  /// Makes every change. If one fails, or its file is not as it was planned from, those before it are undone.
  ///
  /// An interrupt waits until it has finished. After a kill, the next run finds the journal and undoes the changes.
  package func apply() throws {
    guard !changes.isEmpty else { return }
    try FileOverlay.$current.withValue(nil) {
      for change in changes { try change.requireOriginal(at: Path.join(root, change.path)) }
      try Host.holdingSignals { try Journal.perform(operations, in: root) }
    }
  }

  /// The absolute path that a change acts on. An update follows links.
  func realFile(of change: Change) -> String {
    let file = Path.join(root, change.path)
    return change.action == .update ? updatedFile(at: file) : file
  }

  /// One path for all that lead to the same file, by a symbolic link or as a hard link.
  func updatedFile(at path: String) -> String {
    let file = Disk.realPath(path) ?? path
    guard !firstNames.isEmpty, let identity = Disk.identity(ofHardLinked: file) else { return file }
    return firstNames[identity] ?? file
  }

  /// The changes in the order in which they are made. A moved file is taken away, put in its new place, and then updated.
  private var operations: [Change] {
    let deletions = changes.filter { $0.action == .delete }
    let writes = changes.filter { $0.action != .delete }.flatMap { change -> [Change] in
      guard let source = change.source, source.bytes != change.bytes else { return [change] }
      var arrival = change
      arrival.bytes = source.bytes
      var update = Change(action: .update, path: change.path, bytes: change.bytes)
      update.original = ["": FileState(bytes: source.bytes)]
      return [arrival, update]
    }
    return deletions + writes
  }

  /// A second change to a file is merged into the first, which knows what is on the disk.
  private mutating func add(_ change: Change) {
    let file = realFile(of: change)
    guard let position = positions[file] else {
      positions[file] = changes.count
      if change.action == .update, let identity = Disk.identity(ofHardLinked: file) {
        firstNames[identity] = file
      }
      return changes.append(change)
    }
    let isNew = changes[position].original[""] == .absent
    let writing: Action = isNew ? .create : .update
    changes[position].action = change.action == .delete ? .delete : writing
    changes[position].bytes = change.bytes
  }

  /// The bytes of a file, or nil if there is none. It throws if the command has seen other bytes there before.
  private func content(of path: String) throws -> [UInt8]? {
    let file = Path.join(root, path)
    let bytes = Files.exists(file) ? try Files.read(file, shownAs: path, limit: .max) : nil
    try ReadLog.requireUnchanged(path, in: root)
    return bytes
  }

  private func requireAvailable(_ path: String) throws {
    let isPlanned = changes.contains { $0.path == path }
    guard isPlanned || Files.exists(Path.join(root, path)) else { return }
    throw Failure(
      "\(path) already exists",
      remedy: "Move it away first. lintel never overwrites it.")
  }
}
