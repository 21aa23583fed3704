#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

extension Host {
  /// Waits for bytes on standard input. They are empty if none came in time, and nil once the input has ended.
  package static func readInput(within timeout: Duration) -> [UInt8]? {
    var request = pollfd(fd: STDIN_FILENO, events: Int16(POLLIN), revents: 0)
    let milliseconds = max(timeout / .milliseconds(1), 0).rounded(.up)
    guard poll(&request, 1, Int32(min(milliseconds, 60_000))) > 0 else { return [] }
    var buffer = [UInt8](repeating: 0, count: 1 << 16)
    let count = read(STDIN_FILENO, &buffer, buffer.count)
    if count < 0, errno == EINTR || errno == EAGAIN { return [] }
    return count > 0 ? Array(buffer[..<count]) : nil
  }

  package static func isRunning(process: Int) -> Bool {
    guard let id = pid_t(exactly: process), id > 0 else { return false }
    return kill(id, 0) == 0 || errno == EPERM
  }
}
