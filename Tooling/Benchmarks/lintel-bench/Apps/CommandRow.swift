import LintelSupport

/// One row of the table of commands.
struct CommandRow {
  /// A command may refuse many operands, and each refusal takes a run.
  private static let maximumTries: Int = 100

  /// The same command with different operands. The first that does its job is timed.
  let candidates: [TimedCommand]
  /// The longest that it may take, as a multiple of ripgrep's time. Nil if it has no target.
  let target: Double?

  init(_ command: TimedCommand, atMost target: Double? = nil) {
    self.init(firstOf: [command], atMost: target)
  }

  init(firstOf candidates: [TimedCommand], atMost target: Double? = nil) {
    self.candidates = candidates
    self.target = target
  }

  /// The name of the command of `lintel`, such as `check`.
  var verb: String? { candidates.first?.command[1] }

  /// The first candidate that does its job. If none does, it throws the failure of the first.
  func chooseCommand(in root: String) throws -> TimedCommand {
    var failures: [Failure] = []
    for candidate in candidates.prefix(Self.maximumTries) {
      do {
        try candidate.run(in: root)
        return candidate
      } catch let failure as Failure {
        failures.append(failure)
      }
    }
    throw failures.first ?? Failure("a command has nothing to work on", remedy: "Name a larger app.")
  }
}
