import LintelSupport

extension LanguageServer {
  private static let minimumPollInterval: Duration = .seconds(1)
  /// The interval is at least this many times as long as a poll takes, so polling uses at most 5% of the time.
  private static let pollCostFactor: Int = 20

  /// Serves standard input until the editor exits or is gone. It returns whether the editor asked to shut down first.
  package func run() throws -> Bool {
    var buffer = MessageBuffer()
    var nextPoll = ContinuousClock.now + Self.minimumPollInterval
    var timeout = Self.minimumPollInterval
    while let bytes = Host.readInput(within: min(timeout, Self.minimumPollInterval)) {
      buffer.append(bytes)
      while let body = buffer.nextBody() {
        try receive(body)
        if let hasExitedCleanly { return hasExitedCleanly }
      }
      // All waiting input is read before anything is checked, so fast typing causes no backlog.
      timeout = .zero
      guard bytes.isEmpty else { continue }
      try publishDiagnostics()
      if let editorProcess, !Host.isRunning(process: editorProcess) { break }
      if ContinuousClock.now >= nextPoll {
        let cost = try pollDisk()
        nextPoll = .now + max(Self.minimumPollInterval, cost * Self.pollCostFactor)
      }
      timeout = nextPoll - .now
    }
    try publishDiagnostics()
    return false
  }

  /// Publishes the effects of changes on the disk, and returns the time that each poll can be expected to take.
  private func pollDisk() throws -> Duration {
    let polling = ContinuousClock().measure(session.pollDisk)
    let reading = try ContinuousClock().measure(publishDiagnostics)
    // A repository that cannot be read is read again at each poll, so that time counts too.
    return session.hasFailure ? polling + reading : polling
  }
}
