import Synchronization

/// The reaches that have been worked out. A plan asks for the same file's many times, and from several threads.
final class ReachCache: Sendable {
  private let reaches: Mutex<[OutlinedFile: Reach]>
  private let loadedUnits: Mutex<[CompilationUnit: [Bool]]> = Mutex([:])

  /// Reading more units changes no reach, so a new cache can start with what an earlier one has.
  init(after earlier: ReachCache? = nil) {
    reaches = Mutex(earlier?.reaches.withLock { $0 } ?? [:])
  }

  subscript(file: OutlinedFile) -> Reach? { reaches.withLock { $0[file] } }

  func missing(among files: [OutlinedFile]) -> [OutlinedFile] {
    reaches.withLock { known in files.filter { known[$0] == nil } }
  }

  func add(_ found: [Reach], for files: [OutlinedFile]) {
    reaches.withLock { known in
      for (file, reach) in zip(files, found) { known[file] = reach }
    }
  }

  /// For each node of the import graph, whether building the unit loads it.
  func loaded(by unit: CompilationUnit, in graph: ImportGraph) -> [Bool] {
    if let known = loadedUnits.withLock({ $0[unit] }) { return known }
    let loaded = graph.loaded(by: [unit])
    loadedUnits.withLock { $0[unit] = loaded }
    return loaded
  }
}
