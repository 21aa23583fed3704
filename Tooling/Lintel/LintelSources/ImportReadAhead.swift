import Dispatch
import LintelFiles
import LintelSupport
import LintelSyntax
import Synchronization

/// Reads the imports of Swift files in the background, since reading a build's files leaves most cores idle.
///
/// Nothing waits for it. A file that it has not come to, or cannot read, is read later in the usual way.
final class ImportReadAhead: Sendable {
  /// The imports of each file, by path. It is nil once `take` has been called.
  private let imports: Mutex<[String: [Import]]?> = Mutex([:])

  func start(on index: FileIndex) {
    // The other thread would see the disk, and not the overlay.
    guard FileOverlay.current == nil else { return }
    DispatchQueue.global().async { self.read(index) }
  }

  /// Stops the reading, and returns the imports of each file that has been read, by path.
  @discardableResult
  func take() -> [String: [Import]] { imports.withLock { $0.take() ?? [:] } }

  private func read(_ index: FileIndex) {
    let paths = index.unsortedPaths { $0.hasSuffix(".swift") }
    imports.withLock { $0?.reserveCapacity(paths.count) }
    for path in paths {
      let found = try? SourceText(reading: path, in: index.root).swiftImports
      let isWanted = imports.withLock { imports in
        imports?[path] = found
        return imports != nil
      }
      guard isWanted else { return }
    }
  }
}
