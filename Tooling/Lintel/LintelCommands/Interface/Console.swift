import LintelReports
import LintelSupport

/// A command's environment: the working directory, the date and the output streams.
package struct Console: Sendable {
  package let workingDirectory: String
  package let today: Day
  package let palette: Palette
  package let print: @Sendable (String) throws -> Void
  /// Writes progress and warnings, which must not mix with a report that a program reads.
  package let log: @Sendable (String) -> Void

  /// Exits without freeing memory, which would add a tenth to the run time on a large repository. It does nothing
  /// unless this is the standard console, so a test can run a command in its own process.
  private var exitEarly: @Sendable (ExitStatus) -> Void = { _ in }

  package init(
    workingDirectory: String,
    today: Day,
    isColored: Bool,
    print: @escaping @Sendable (String) throws -> Void,
    log: @escaping @Sendable (String) -> Void
  ) {
    self.workingDirectory = workingDirectory
    self.today = today
    self.palette = Palette(isColored: isColored)
    self.print = print
    self.log = log
  }

  /// Ends a command that has nothing left to do, without the time that it takes to free its results.
  func finish(_ status: ExitStatus, keeping results: some Any) -> ExitStatus {
    withExtendedLifetime(results) { exitEarly(status) }
    return status
  }

  package static var standard: Console {
    let allowsColor = Host.variable("NO_COLOR") == nil && Host.variable("TERM") != "dumb"
    var console = Console(
      workingDirectory: Files.realPath(".") ?? ".",
      today: Host.today,
      isColored: Host.Stream.output.isTerminal && allowsColor,
      print: { try Host.Stream.output.write($0) },
      log: { Host.log($0) })
    console.exitEarly = { Host.exit($0.rawValue) }
    return console
  }
}
