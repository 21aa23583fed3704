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

  private let root: String
  private let paths: [String]
  private var stamps: [FileStamp?]

  /// - Parameter start: When the check began to read. A file that has changed since then counts as changed at the first
  ///   poll, because the check may have read its old content.
  init(_ inspection: Inspection, readSince start: Duration) {
    let modules = inspection.repository.manifest.modules
    let declarations = modules.flatMap { [$0.location] + $0.dependencies.map(\.location) }
    let buildInputs = modules.flatMap { $0.build?.inputs ?? [] }
    let sources = inspection.tree.files.joined().map(\.path)
    let walked = inspection.tree.index.paths { !FileIndex.isHidden($0) || $0 == ".gitignore" }
    root = inspection.repository.root
    paths = ([""] + walked + sources + declarations.map(\.file) + buildInputs).unique()
    let readingPeriod = start - Self.clockTick...max(FileStamp.now, start)
    stamps = Self.stamps(of: paths, in: root).map { stamp in
      guard let stamp, !readingPeriod.contains(stamp.changed) else { return nil }
      return stamp
    }
  }

  /// The paths, from the root, that have changed since the last call.
  mutating func takeChanges() -> [String] {
    let current = Self.stamps(of: paths, in: root)
    defer { stamps = current }
    return paths.indices.filter { stamps[$0] != current[$0] }.map { paths[$0] }
  }

  private static func stamps(of paths: [String], in root: String) -> [FileStamp?] {
    paths.parallelMap(minimum: 1024) { FileStamp(of: Path.join(root, $0)) }
  }
}
