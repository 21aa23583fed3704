import LintelSupport

extension LanguageServer {
  /// The disk is looked at this often, unless that would take more than a twentieth of the time.
  private static let shortestPause: Duration = .seconds(1)
  private static let pauseFactor: Int = 20

  /// Serves standard input until the editor exits or is gone. It returns whether the editor ended it properly.
  package func run() throws -> Bool {
    var buffer = MessageBuffer()
    var nextLook = ContinuousClock.now + Self.shortestPause
    var timeout = Self.shortestPause
    while let bytes = Host.readInput(within: min(timeout, Self.shortestPause)) {
      buffer.append(bytes)
      while let body = buffer.nextBody() {
        try receive(body)
        if let hasExitedCleanly { return hasExitedCleanly }
      }
      // All that is waiting is read before anything is checked, so a fast typist causes no backlog.
      timeout = .zero
      guard bytes.isEmpty else { continue }
      try publishDiagnostics()
      if let editorProcess, !Host.isRunning(process: editorProcess) { break }
      if ContinuousClock.now >= nextLook {
        let elapsed = ContinuousClock().measure(session.lookAtDisk)
        let reading = try ContinuousClock().measure(publishDiagnostics)
        // A repository that cannot be read is read again at each look, so that time counts too.
        let cost = elapsed + (session.hasFailure ? reading : .zero)
        nextLook = .now + max(Self.shortestPause, cost * Self.pauseFactor)
      }
      timeout = nextLook - .now
    }
    try publishDiagnostics()
    return false
  }
}
