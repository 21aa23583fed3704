import Foundation
import ServiceErrors

/// Keeps other processes out of a folder for as long as it is held. The system frees it when a process dies.
public final class FolderLock: Sendable {
  private let descriptor: Int32

  /// Nil if another process still holds the folder after `timeout` seconds.
  public init?(_ folder: Folder, timeout: TimeInterval) throws(ServiceError) {
    try folder.create()
    // The folder itself is locked, so wiping its files cannot let a second process in.
    descriptor = open(folder.path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
    guard descriptor >= 0, access(folder.path, W_OK) == 0 else { throw .storageUnavailable }
    let deadline = ContinuousClock.now + .seconds(timeout)
    while flock(descriptor, LOCK_EX | LOCK_NB) != 0 {
      guard errno == EWOULDBLOCK || errno == EINTR else { throw .storageUnavailable }
      guard ContinuousClock.now < deadline else { return nil }
      usleep(50_000)
    }
  }

  deinit { close(descriptor) }
}
