/// The record of a `ChangeSet` that is being applied, from which a later run can undo or finish it.
///
/// Old content is kept beside its file until every step has been made. Renaming the journal is the commit: before it
/// the steps are undone, and after it only the old content is left to delete.
struct Journal {
  struct Step {
    let action: ChangeSet.Action
    let path: String
    /// The hash of the new content. A file with a different hash has been edited since, so undoing leaves it alone.
    let fingerprint: String
    /// Makes the names of this step's temporary files unique.
    let token: String

    /// The step as the journal stores it.
    var record: String { "\(action.rawValue) \(fingerprint) \(token) \(path)" }
  }

  private static let pendingName: String = ".lintel-journal"
  private static let committedName: String = ".lintel-journal-done"
  private static let header: String = "lintel journal 1"

  private let root: String
  private var steps: [Step]

  /// Writes the journal, before anything else is touched.
  private init(recording changes: [ChangeSet.Change], in root: String) throws {
    self.root = root
    steps = changes.map { change in
      let token = String(UInt64.random(in: 0...(.max)), radix: 36)
      return Step(
        action: change.action,
        path: change.path,
        fingerprint: change.bytes.fingerprint,
        token: token)
    }
    let records = [Self.header] + steps.map(\.record)
    let bytes = Array(records.map { $0 + "\0" }.joined().utf8)
    try Files.create(Path.join(root, Self.pendingName), bytes: bytes, flushing: true)
  }

  /// Reads a journal. A record that was cut short belongs to a run that had not touched anything yet.
  private init(reading name: String, in root: String) throws {
    self.root = root
    let bytes = try Files.read(Path.join(root, name), shownAs: name, limit: .max)
    let records = bytes.split(separator: 0, omittingEmptySubsequences: false).dropLast()
    let texts = records.map { String(decoding: $0, as: UTF8.self) }
    let damaged = Failure(
      "\(name) is not a journal that this lintel wrote",
      remedy: "See with 'git status' what an interrupted run left, and then delete \(name).")
    guard texts.isEmpty || texts[0] == Self.header else { throw damaged }
    steps = try texts.dropFirst().map { text in
      let fields = text.split(separator: " ", maxSplits: 3).map(String.init)
      guard fields.count == 4, !fields[2].contains("/"),
        let action = ChangeSet.Action(rawValue: fields[0]),
        let path = Self.changeablePath(fields[3], in: root)
      else { throw damaged }
      return Step(action: action, path: path, fingerprint: fields[1], token: fields[2])
    }
  }

  /// Nil for a path that lintel never changes. Above the root it writes only the checkout's CODEOWNERS.
  private static func changeablePath(_ path: String, in root: String) -> String? {
    guard !Path.isAbsolute(path) else { return nil }
    if let inside = Path.normalized(path) { return inside }
    let pathInCheckout = Path.join(Git.subfolder(of: root), path)
    let isInCheckout = Path.normalized(pathInCheckout) != nil
    return isInCheckout && Path.name(of: path) == "CODEOWNERS" ? path : nil
  }

  static func exists(in root: String) -> Bool {
    [pendingName, committedName].contains { Files.exists(Path.join(root, $0)) }
  }

  /// Undoes or finishes what a killed run left, and says which. The caller must be the only `lintel` at work.
  static func recover(in root: String) throws -> String? {
    if Files.exists(Path.join(root, committedName)) {
      try Journal(reading: committedName, in: root).cleanUp()
      return "Finished the changes of an interrupted run."
    }
    guard Files.exists(Path.join(root, pendingName)) else { return nil }
    try Journal(reading: pendingName, in: root).undo()
    return "Undid the changes of an interrupted run."
  }

  /// Makes the changes in their order, or else none of them.
  static func perform(_ changes: [ChangeSet.Change], in root: String) throws {
    var journal = try Journal(recording: changes, in: root)
    var startedCount = 0
    do {
      for (step, change) in zip(journal.steps, changes) {
        startedCount += 1
        try journal.perform(step, of: change)
      }
      try Files.move(Path.join(root, pendingName), to: Path.join(root, committedName))
    } catch {
      journal.steps.removeLast(changes.count - startedCount)
      try journal.undo()
      throw error
    }
    try journal.cleanUp()
  }

  private func perform(_ step: Step, of change: ChangeSet.Change) throws {
    let paths = paths(of: step)
    switch step.action {
    case .create:
      try Files.createFolders(Path.parent(of: paths.file))
      // A moved file stays the same file to the system, so it keeps its owner, mode and attributes.
      let deletion = change.source.flatMap { source in steps.first { $0.path == source.path } }
      if let deletion, Files.hardLink(self.paths(of: deletion).old, at: paths.file) { return }
      try Files.create(paths.new, bytes: change.bytes)
      let isCreated = try Files.move(paths.new, toFreePath: paths.file)
      guard isCreated else { throw Failure.changedMeanwhile(step.path) }
    case .update:
      try change.requireOriginal(at: paths.file)
      let oldBytes = try Files.read(paths.file, limit: .max)
      for (path, content) in [(paths.old, oldBytes), (paths.new, change.bytes)] {
        try Files.create(path, bytes: content, permissions: 0o600, flushing: true)
      }
      try Files.overwrite(paths.file, with: change.bytes) {
        // Without the old content, undoing leaves the file as the editor saved it.
        do { try change.requireOriginal(at: paths.file) } catch {
          try Files.delete(paths.old)
          throw error
        }
      }
    case .delete:
      // It is compared after the move, when no editor can save to it any more.
      try Files.move(paths.file, to: paths.old)
      try change.requireOriginal(at: paths.old)
    }
  }

  /// Undoes each step that was made. It is safe to run again if it is interrupted.
  private func undo() throws {
    for step in steps.reversed() {
      let paths = paths(of: step)
      switch step.action {
      case .create:
        let isAnotherFile = Files.exists(paths.new) && !Files.areSame(paths.new, paths.file)
        if !isAnotherFile, try isUnedited(step) { try Files.delete(paths.file) }
        try Files.deleteIfPresent(paths.new)
        deleteEmptyFolders(above: step.path)
      case .update:
        if Files.exists(paths.old), try isUnedited(step) || isPartlyWritten(step) {
          try Files.overwrite(paths.file, with: Files.read(paths.old, limit: .max))
        } else if Files.exists(paths.old), Files.exists(paths.new) {
          try restoreSource(ofMoveTo: step)
        }
        try Files.deleteIfPresent(paths.old)
        try Files.deleteIfPresent(paths.new)
      case .delete:
        let canRestore = Files.exists(paths.old) && !Files.exists(paths.file)
        if canRestore { try Files.move(paths.old, to: paths.file) }
      }
    }
    try Files.delete(Path.join(root, Self.pendingName))
  }

  /// Gives a moved file's hidden copy its old content again. It is the same file, so the update changed it too.
  private func restoreSource(ofMoveTo step: Step) throws {
    let updated = paths(of: step)
    guard steps.contains(where: { $0.action == .create && $0.path == step.path }) else { return }
    let original = try Files.read(updated.old, limit: .max)
    for copy in steps.filter({ $0.action == .delete }).map({ paths(of: $0).old }) {
      guard Files.kind(at: copy, followingLinks: false) == .file else { continue }
      if Files.areSame(copy, updated.file) {
        // Someone has edited the file in its new place, so the two have to become separate files.
        let permissions = Files.permissions(of: copy) ?? 0o666
        try Files.delete(copy)
        try Files.create(copy, bytes: original, permissions: permissions, flushing: true)
      } else if try Files.read(copy, limit: .max).fingerprint == step.fingerprint {
        try Files.overwrite(copy, with: original)
      }
    }
  }

  /// Deletes the hidden files, once every step has been committed.
  private func cleanUp() throws {
    for paths in steps.map(paths(of:)) {
      try Files.deleteIfPresent(paths.old)
      try Files.deleteIfPresent(paths.new)
    }
    for step in steps where step.action == .delete { deleteEmptyFolders(above: step.path) }
    try Files.delete(Path.join(root, Self.committedName))
  }

  /// The file that a step changes, and the hidden files beside it that hold its new and its old content.
  private func paths(of step: Step) -> (file: String, new: String, old: String) {
    let given = Path.join(root, step.path)
    // A link stays a link: what it leads to is updated.
    let file = step.action == .update ? Files.realPath(given) ?? given : given
    let stem = Path.join(Path.parent(of: file), ".lintel-" + step.token)
    return (file, stem + ".new", stem + ".old")
  }

  private func isUnedited(_ step: Step) throws -> Bool {
    let file = paths(of: step).file
    guard Files.kind(at: file) == .file else { return false }
    return try Files.read(file, limit: .max).fingerprint == step.fingerprint
  }

  /// Whether an update was cut short, so that each byte of the file is from its old or its new content.
  private func isPartlyWritten(_ step: Step) throws -> Bool {
    let paths = paths(of: step)
    guard Files.exists(paths.new), Files.kind(at: paths.file) == .file else { return false }
    let current = try Files.read(paths.file, limit: .max)
    let old = try Files.read(paths.old, limit: .max)
    let new = try Files.read(paths.new, limit: .max)
    let sizes = min(old.count, new.count)...max(old.count, new.count)
    guard current != old, sizes.contains(current.count) else { return false }
    let paddedOld = Files.padded(old, to: current.count)
    let paddedNew = Files.padded(new, to: current.count)
    return current.indices.allSatisfy { current[$0] == paddedOld[$0] || current[$0] == paddedNew[$0] }
  }

  private func deleteEmptyFolders(above path: String) {
    for folder in Path.ancestors(of: Path.parent(of: path)) where !folder.isEmpty {
      Files.deleteIfEmpty(Path.join(root, folder))
    }
  }
}
