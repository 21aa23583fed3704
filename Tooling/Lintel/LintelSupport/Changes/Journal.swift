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
  let steps: [Step]

  /// Writes the journal, before anything else is touched.
  init(recording changes: [ChangeSet.Change], in root: String) throws {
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

  func perform(_ step: Step, bytes: [UInt8]) throws {
    let paths = paths(of: step)
    switch step.action {
    case .create:
      try Files.createFolders(Path.parent(of: paths.file))
      try Files.create(paths.new, bytes: bytes)
      try Files.move(paths.new, to: paths.file)
    case .update:
      let permissions = Files.permissions(of: paths.file) ?? 0o666
      let oldBytes = try Files.read(paths.file, limit: .max)
      for (path, content) in [(paths.old, oldBytes), (paths.new, bytes)] {
        try Files.create(path, bytes: content, permissions: permissions, flushing: true)
      }
      try Files.move(paths.new, to: paths.file)
    case .delete:
      try Files.move(paths.file, to: paths.old)
    }
  }

  func commit() throws {
    try Files.move(Path.join(root, Self.pendingName), to: Path.join(root, Self.committedName))
  }

  /// Undoes each step that was made. It is safe to run again if it is interrupted.
  func undo() throws {
    for step in steps.reversed() {
      let paths = paths(of: step)
      try Files.deleteIfPresent(paths.new)
      switch step.action {
      case .create:
        if try isUnedited(step) { try Files.delete(paths.file) }
        deleteEmptyFolders(above: step.path)
      case .update:
        let canRestore = try Files.exists(paths.old) && isUnedited(step)
        if canRestore { try Files.move(paths.old, to: paths.file) }
        try Files.deleteIfPresent(paths.old)
      case .delete:
        let canRestore = Files.exists(paths.old) && !Files.exists(paths.file)
        if canRestore { try Files.move(paths.old, to: paths.file) }
      }
    }
    try Files.delete(Path.join(root, Self.pendingName))
  }

  /// Deletes the old content, once every step has been committed.
  func cleanUp() throws {
    for step in steps { try Files.deleteIfPresent(paths(of: step).old) }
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

  private func deleteEmptyFolders(above path: String) {
    for folder in Path.ancestors(of: Path.parent(of: path)) where !folder.isEmpty {
      Files.deleteIfEmpty(Path.join(root, folder))
    }
  }
}
