import Foundation
import ServiceErrors

/// A private file among the customer's exports, whose name is removed with the value.
final class PartialFile {
  let path: String
  let handle: FileHandle

  init(in folder: Folder) throws(ServiceError) {
    let path = folder[".export-\(UUID().uuidString).partial"]
    let descriptor = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else { throw .fromErrno }
    // The lock tells another process that the file is not abandoned.
    flock(descriptor, LOCK_EX | LOCK_NB)
    self.path = path
    handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
  }

  deinit { unlink(path) }

  /// Removes those that a killed process has left. The folder is the customer's, so any other file stays.
  static func removeAbandoned(in folder: Folder) {
    let names = (try? folder.list()) ?? []
    for name in names where name.hasSuffix(".partial") && isOwnName(name) {
      let descriptor = open(folder[name], O_RDWR | O_NOFOLLOW | O_CLOEXEC)
      guard descriptor >= 0 else { continue }
      let isInUse = flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK
      close(descriptor)
      if !isInUse { unlink(folder[name]) }
    }
  }

  private static func isOwnName(_ name: String) -> Bool {
    let current = /\.export-[0-9A-F-]{36}\.partial/
    // Earlier releases wrote their two documents under these names.
    let earlier = /(statement-\d{4}-\d\d-\d\d|my-data)(-\d+)?\.(csv|json)\.partial/
    return name.wholeMatch(of: current) != nil || name.wholeMatch(of: earlier) != nil
  }
}
