package enum ExitStatus: Int32, Sendable {
  case success = 0
  case findings = 1
  /// The command could not do its job. This never counts as a pass.
  case failure = 2
}

/// One subcommand of `lintel`.
protocol Command: Sendable {
  var usage: Usage { get }
  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus
}

/// A command that changes files. What it reads is logged, so that it never overwrites what an editor saves meanwhile.
protocol EditingCommand: Command {}
