#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// The size of a file or folder on the disk, and when it last changed.
package struct FileStamp: Equatable, Sendable, CustomStringConvertible {
  private let size: Int
  /// When its content was last written, since 1970.
  private let modified: Duration
  /// When anything about it last changed, since 1970. No program can set this back.
  package let changed: Duration

  /// Nil when nothing is at the path.
  package init?(of path: String) {
    var status = stat()
    guard stat(path, &status) == 0 else { return nil }
    size = Int(status.st_size)
    #if canImport(Darwin)
      modified = Duration(status.st_mtimespec)
      changed = Duration(status.st_ctimespec)
    #else
      modified = Duration(status.st_mtim)
      changed = Duration(status.st_ctim)
    #endif
  }

  /// The time by the clock that stamps files.
  package static var now: Duration {
    var time = timespec()
    clock_gettime(CLOCK_REALTIME, &time)
    return Duration(time)
  }

  /// The part of the stamp that is the same in every copy of an archive.
  package var description: String { "\(size) \(modified.components.seconds)" }
}
