import LintelFiles
import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

/// Notices changes to the files and folders that a check has read.
///
/// It compares their stamps, which works with every editor and on every file system.
struct DiskWatch {
  /// A file system's clock may be this far behind the system's.
  private static let clockTick: Duration = .milliseconds(20)

  private let root: String
  private let paths: [String]
  private var stamps: [FileStamp?]

  /// - Parameter start: When the reading began. What has changed since then may have been read too early.
  init(_ inspection: Inspection, readSince start: Duration) {
    let modules = inspection.repository.manifest.modules
    let declarations = modules.flatMap { [$0.location] + $0.dependencies.map(\.location) }.map(\.file)
    let sources = inspection.tree.files.joined().map(\.path)
    let walked = inspection.tree.index.paths { !FileIndex.isHidden($0) || $0 == ".gitignore" }
    root = inspection.repository.root
    paths = ([""] + walked + sources + declarations + modules.flatMap { $0.build?.inputs ?? [] }).unique()
    let doubtful = start - Self.clockTick...max(FileStamp.now, start)
    stamps = Self.stamps(of: paths, in: root).map { stamp in
      stamp.map { doubtful.contains($0.changed) } == true ? nil : stamp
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
