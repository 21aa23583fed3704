#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// Lets any number of `lintel` processes read a repository, or one change it. The lock ends with this object.
package final class RepositoryLock {
  private let log: @Sendable (String) -> Void
  private var descriptor: Int32?

  package init(log: @escaping @Sendable (String) -> Void) { self.log = log }

  deinit {
    guard let descriptor else { return }
    flock(descriptor, LOCK_UN)
    close(descriptor)
  }

  /// Waits until no one is changing the repository, and recovers from a run that was killed.
  package func acquireShared(_ root: String) throws {
    guard descriptor == nil else { return }
    try take(LOCK_SH, on: root)
    guard Journal.exists(in: root) else { return }
    try acquireExclusive(root)
  }

  /// Waits until no one else is reading or changing the repository. What was read before may be out of date.
  package func acquireExclusive(_ root: String) throws {
    try take(LOCK_EX, on: root)
    if let outcome = try Journal.recover(in: root) { log(outcome) }
  }

  private func take(_ mode: Int32, on root: String) throws {
    let folder = descriptor ?? open(root, O_RDONLY | O_CLOEXEC)
    guard folder >= 0 else { throw Files.failure(to: "open", root) }
    descriptor = folder
    // Any other error means that the file system has no locks, and `lintel` goes on without one.
    guard flock(folder, mode | LOCK_NB) != 0, errno == EWOULDBLOCK else { return }
    log("Waiting for another lintel in \(root.printable).")
    while flock(folder, mode) != 0, errno == EINTR {}
  }
}
