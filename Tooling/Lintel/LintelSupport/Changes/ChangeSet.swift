/// Changes to a repository that happen together or not at all.
package struct ChangeSet: Sendable {
  package enum Action: String, Sendable {
    case create, update, delete
  }

  package struct Change: Sendable {
    package let action: Action
    package let path: String
    package let bytes: [UInt8]
  }

  private let root: String
  package private(set) var changes: [Change] = []

  package init(root: String) { self.root = root }

  /// Plans a new file. Nothing is ever overwritten this way.
  package mutating func create(_ path: String, text: String) throws {
    let isPlanned = changes.contains { $0.path == path }
    guard !isPlanned, !Files.exists(Path.join(root, path)) else {
      throw Failure(
        "\(path) already exists",
        remedy: "Move it away first. lintel never overwrites it.")
    }
    changes.append(Change(action: .create, path: path, bytes: Array(text.utf8)))
  }

  /// Plans to give a file this content, unless it has it already.
  package mutating func write(_ path: String, bytes: [UInt8]) throws {
    let file = Path.join(root, path)
    let exists = Files.exists(file)
    if exists, try Files.read(file, shownAs: path, limit: .max) == bytes { return }
    changes.append(Change(action: exists ? .update : .create, path: path, bytes: bytes))
  }

  /// Plans to remove a file or a whole folder, and any folder above it that is then empty.
  package mutating func delete(_ path: String) {
    changes.append(Change(action: .delete, path: path, bytes: []))
  }

  /// Makes every change, each with one rename. If one fails, those before it are undone.
  ///
  /// An interrupt waits until it has finished. After a kill, the next run finds the journal and undoes the changes.
  package func apply() throws {
    guard !changes.isEmpty else { return }
    try Host.holdingSignals {
      let journal = try Journal(recording: changes, in: root)
      do {
        for (step, change) in zip(journal.steps, changes) {
          try journal.perform(step, bytes: change.bytes)
        }
        try journal.commit()
      } catch {
        try journal.undo()
        throw error
      }
      try journal.cleanUp()
    }
  }
}
