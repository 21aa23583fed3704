/// Changes to a repository that happen together or not at all.
package struct ChangeSet: Sendable {
  package enum Action: String, Sendable {
    case create, update, delete
  }

  package struct Change: Sendable {
    package let action: Action
    package let path: String
    fileprivate let bytes: [UInt8]
  }

  private let root: String
  package private(set) var changes: [Change] = []

  package init(root: String) { self.root = root }

  /// Plans a new file. Nothing is ever overwritten this way.
  package mutating func create(_ path: String, text: String) throws {
    guard !Files.exists(Path.join(root, path)), !changes.contains(where: { $0.path == path }) else {
      throw Failure("\(path) already exists", remedy: "Move it away first. lintel never overwrites it.")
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

  /// Makes every change. If one fails, those before it are undone.
  package func apply() throws {
    var undo: [() throws -> Void] = []
    var leftovers: [String] = []
    do {
      for change in changes { try stage(change, undo: &undo, leftovers: &leftovers) }
    } catch {
      for step in undo.reversed() { try? step() }
      throw error
    }
    for leftover in leftovers { try Files.delete(leftover) }
    for change in changes where change.action == .delete {
      for folder in Path.lineage(of: Path.parent(of: change.path)) where !folder.isEmpty {
        Files.deleteIfEmpty(Path.join(root, folder))
      }
    }
  }

  /// Old content is only renamed until every change has been made, so undoing needs no disk space.
  private func stage(_ change: Change, undo: inout [() throws -> Void], leftovers: inout [String]) throws {
    let given = Path.join(root, change.path)
    let path = change.action == .update ? Files.realPath(given) ?? given : given
    let folder = Path.parent(of: path)
    let spare = Path.join(folder, ".lintel-\(String(UInt64.random(in: 0...(.max)), radix: 36))")
    if change.action == .create {
      let created = try Files.createFolders(folder)
      undo.append { for folder in created.reversed() { Files.deleteIfEmpty(folder) } }
      try Files.create(path, bytes: change.bytes)
      undo.append { try Files.delete(path) }
      return
    }
    if change.action == .update {
      try Files.create(spare + ".new", bytes: change.bytes, permissions: Files.permissions(of: path) ?? 0o666)
      undo.append { try Files.delete(spare + ".new") }
    }
    try Files.move(path, to: spare)
    undo.append { try Files.move(spare, to: path) }
    leftovers.append(spare)
    if change.action == .update { try Files.move(spare + ".new", to: path) }
  }
}
