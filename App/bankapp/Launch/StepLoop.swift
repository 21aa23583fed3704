import Foundation
import ScriptUI

/// Feeds steps to the app, from a script or from a person.
@MainActor
struct StepLoop {
  let driver: ScriptDriver

  /// Stops at the first step that cannot be taken.
  func run(script path: String) async throws(LaunchError) {
    // Standard input is read a line at a time, so that a program can choose each step from the last screen.
    var lines =
      path == "-"
      ? [] : try Streams.text(ofFile: path).split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)[...]
    var number = 0
    while let line = path == "-" ? readLine() : lines.popFirst().map(String.init) {
      number += 1
      if let problem = try await take(line) {
        throw LaunchError("\(path == "-" ? "line " : path + ":")\(number): \(problem)")
      }
    }
  }

  /// A mistake is explained, and the person goes on.
  func converse() async throws(LaunchError) {
    try Streams.show(driver.output + "Type \(Step.grammar). Type quit to leave.\n> ")
    while let line = readLine(), !["quit", "exit"].contains(line.trimmingCharacters(in: .whitespaces)) {
      if let problem = try await take(line) { Streams.complain(problem.description) }
      try Streams.show("> ")
    }
  }

  private func take(_ line: String) async throws(LaunchError) -> StepError? {
    do throws(StepError) {
      guard let step = try Step(line: line) else { return nil }
      try await driver.take(step)
    } catch {
      return error
    }
    try Streams.show(driver.output)
    return nil
  }
}
