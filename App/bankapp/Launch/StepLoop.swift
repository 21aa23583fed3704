import CoreCommandLine
import ScriptUI

/// Feeds a script to the app, and prints the screen after each step.
@MainActor
struct StepLoop {
  let driver: ScriptDriver

  /// Stops at the first step that cannot be taken.
  func run(script path: String) async throws(UsageError) {
    // Standard input is read a line at a time, so that a program can choose each step from the last screen.
    var lines =
      path == "-"
      ? [] : try Streams.text(ofFile: path).split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)[...]
    var number = 0
    while let line = path == "-" ? await Streams.nextLine() : lines.popFirst().map(String.init) {
      number += 1
      do throws(StepError) {
        guard let step = try Step(line: line) else { continue }
        try await driver.take(step)
      } catch { throw UsageError("\(path == "-" ? "line " : path + ":")\(number): \(error)") }
      try Streams.show(driver.output)
    }
  }
}
