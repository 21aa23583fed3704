import LintelFiles
import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

/// Notices changes to the files and folders that a check has read.
///
/// It polls their `FileStamp`s, which works with every editor and on every file system.
struct DiskWatcher {
  /// A file system's clock may be this far behind the system's.
  private static let clockTick: Duration = .milliseconds(20)
  /// How many paths one thread looks at in a poll.
  private static let batchSize: Int = 1024
  /// The hidden files that a check reads.
  private static let hiddenInputs: Set<String> = [
    ".gitignore", ".gitmodules", ".bazelignore", ".swift-version",
  ]

  private let index: FileIndex
  private let paths: [String]
  private var stamps: [FileStamp?]

  /// - Parameter start: When the check began to read. A file that has changed since then counts as changed at the first
  ///   poll, because the check may have read its old content.
  init(_ inspection: Inspection, readSince start: Duration) {
    let modules = inspection.repository.manifest.modules
    let declarations = modules.flatMap { [$0.location] + $0.dependencies.map(\.location) }
    let buildInputs = modules.flatMap { $0.build?.inputs ?? [] }
    let sources = inspection.tree.files.joined().map(\.path)
    index = inspection.tree.index
    let walked = index.paths { !FileIndex.isHidden($0) || Self.hiddenInputs.contains($0) }
    paths = ([""] + walked + sources + declarations.map(\.file) + buildInputs).unique()
    let readingPeriod = start - Self.clockTick...max(FileStamp.now, start)
    stamps = paths.parallelMap(minimum: 1024) { [root = index.root] path in
      let stamp = FileStamp(of: Path.join(root, path))
      guard let stamp, !readingPeriod.contains(stamp.changed) else { return nil }
      return stamp
    }
  }

  /// The paths, from the root, that have changed since the last call.
  mutating func takeChanges() -> [String] {
    let changed = changedPositions()
    for position in changed { stamps[position] = stamp(at: position) }
    return changed.map { paths[$0] }.filter { !hasSameEntries($0) }
  }

  /// The positions in `paths` whose stamps are out of date. It keeps no new stamps, so that a poll takes no memory.
  private func changedPositions() -> [Int] {
    let starts = Array(stride(from: 0, to: paths.count, by: Self.batchSize))
    let batches = starts.parallelMap { start in
      let positions = start..<min(start + Self.batchSize, paths.count)
      return positions.filter { stamp(at: $0) != stamps[$0] }
    }
    return batches.flatMap { $0 }
  }

  private func stamp(at position: Int) -> FileStamp? {
    FileStamp(of: Path.join(index.root, paths[position]))
  }

  /// Whether the path is a folder that still has the names that the check saw.
  ///
  /// Most editors save by renaming a new file over the old one. That changes the folder's stamp, and is no reason to
  /// read the whole repository again.
  private func hasSameEntries(_ path: String) -> Bool {
    guard index.isWalked(path), let known = try? index.entries(of: path) else { return false }
    let current = try? Files.entries(of: Path.join(index.root, path))
    return current?.sorted(on: \.name) == known
  }
}
