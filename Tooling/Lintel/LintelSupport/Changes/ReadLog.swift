import Synchronization

/// What a command has seen of each file and folder, so that it never changes one that an editor has saved since.
package final class ReadLog: Sendable {
  private struct Entry {
    let first: FileState
    var hasChanged: Bool = false
  }

  /// By absolute path.
  private let entries: Mutex<[String: Entry]> = Mutex([:])

  /// Runs `body` with a new log, which records all that it reads through `Files`.
  package static func recording<Output>(_ body: () throws -> Output) rethrows -> Output {
    try FileOverlay([:], log: ReadLog()).apply(body)
  }

  /// Throws if the file or folder has not been the same each time that it was read.
  package static func requireUnchanged(_ path: String, in root: String) throws {
    guard let overlay = FileOverlay.current, let log = overlay.log else { return }
    let absolutePath = overlay.resolve(Path.join(root, path))
    let entry = log.entries.withLock { $0[absolutePath] }
    if entry?.hasChanged == true { throw Failure.changedMeanwhile(path) }
  }

  func record(_ state: FileState, at path: String) {
    entries.withLock { entries in
      let first = entries[path]?.first ?? state
      if first == state, entries[path] != nil { return }
      entries[path] = Entry(first: first, hasChanged: first != state)
    }
  }

  /// The paths that were found in one of these states.
  func paths(in states: Set<FileState>) -> [String] {
    entries.withLock { entries in
      entries.filter { states.contains($0.value.first) }.map(\.key)
    }
  }
}
