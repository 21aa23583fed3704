import LintelReports
import LintelSupport

/// What a command knows of the world around it.
package struct Console: Sendable {
  package let workingDirectory: String
  package let today: Day
  package let palette: Palette
  package let print: @Sendable (String) throws -> Void
  /// For progress and warnings, which must not mix with a report that a program reads.
  package let log: @Sendable (String) -> Void

  /// Ends the process at once, if this is one of its own. Freeing a large repository's graph would take a tenth longer.
  private(set) var leave: @Sendable (ExitStatus) -> Void = { _ in }

  package init(
    workingDirectory: String, today: Day, isColored: Bool, print: @escaping @Sendable (String) throws -> Void,
    log: @escaping @Sendable (String) -> Void
  ) {
    self.workingDirectory = workingDirectory
    self.today = today
    self.palette = Palette(isColored: isColored)
    self.print = print
    self.log = log
  }

  package static var standard: Console {
    var console = Console(
      workingDirectory: Files.realPath(".") ?? ".", today: Host.today,
      isColored: Host.Stream.output.isTerminal && Host.variable("NO_COLOR") == nil && Host.variable("TERM") != "dumb",
      print: { try Host.Stream.output.write($0) }, log: { Host.log($0) })
    console.leave = { Host.exit($0.rawValue) }
    return console
  }
}
