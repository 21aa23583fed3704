#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// The process that `lintel` runs in.
package enum Host {
  package enum Stream: Int32, Sendable {
    case output = 1
    case errors = 2

    package var isTerminal: Bool { isatty(rawValue) == 1 }

    package func write(_ text: String) throws {
      let isWritten = Files.write(Array(text.utf8), to: rawValue)
      guard isWritten else { throw Files.failure(to: "write", "the output") }
    }
  }

  /// Writes a line to standard error. If that fails, there is nowhere left to report it.
  package static func log(_ line: String) {
    _ = Files.write(Array((line + "\n").utf8), to: Stream.errors.rawValue)
  }

  /// An environment variable. An empty one counts as unset.
  package static func variable(_ name: String) -> String? {
    getenv(name).map { String(cString: $0) }.flatMap { $0.isEmpty ? nil : $0 }
  }

  /// Today in UTC, so that a waiver expires at the same moment for every team and for CI.
  package static var today: Day {
    var now = time(nil)
    var parts = tm()
    gmtime_r(&now, &parts)
    let year = Int(parts.tm_year) + 1900
    return Day(year: year, month: Int(parts.tm_mon) + 1, day: Int(parts.tm_mday))
  }

  /// Runs `body` to its end before an interrupt, a hang-up or a request to terminate takes effect.
  static func holdingSignals(_ body: () throws -> Void) rethrows {
    var held = sigset_t()
    var before = sigset_t()
    sigemptyset(&held)
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] { sigaddset(&held, signal) }
    pthread_sigmask(SIG_BLOCK, &held, &before)
    defer { pthread_sigmask(SIG_SETMASK, &before, nil) }
    try body()
  }

  package static func exit(_ status: Int32) -> Never { _exit(status) }
}
