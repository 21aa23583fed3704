import AppShell
import Foundation
import Observation

/// The app on a whole terminal.
@MainActor
public enum TerminalApp {
  /// Returns when the customer quits, or at once with false if the terminal cannot show it.
  public static func run(_ app: AppCoordinator, usesColor: Bool) async -> Bool {
    guard let terminal = Terminal(usesColor: usesColor) else { return false }
    let controller = TerminalController(app: app)
    let (events, wake) = AsyncStream<Void>.makeStream(bufferingPolicy: .bufferingNewest(1))
    let input = DispatchSource.makeReadSource(fileDescriptor: STDIN_FILENO, queue: .main)
    let resize = DispatchSource.makeSignalSource(signal: SIGWINCH, queue: .main)
    // Ages and one-time codes change with no event.
    let clock = DispatchSource.makeTimerSource(queue: .main)
    clock.schedule(deadline: .now(), repeating: 1)
    let sources: [any DispatchSourceProtocol] = [input, resize, clock]
    for source in sources {
      source.setEventHandler { wake.yield() }
      source.activate()
    }
    defer {
      for source in sources { source.cancel() }
      terminal.close()
    }
    for await _ in events {
      for key in terminal.keys() {
        guard key != .quit else { return true }
        controller.handle(key)
      }
      terminal.fitToWindow()
      withObservationTracking {
        let size = terminal.size
        let frame = controller.frame(columns: size.columns, rows: size.rows)
        terminal.draw(frame, theme: app.theme)
      } onChange: {
        wake.yield()
      }
      app.didDraw()
    }
    return true
  }
}
