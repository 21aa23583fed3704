import LintelSupport

/// One command whose speed is measured.
struct TimedCommand {
  let name: String
  let command: [String]
  /// The modules.yaml that it runs with.
  var manifest: String?
  /// The exit statuses that it may end with.
  var statuses: Set<Int32> = [0]
  /// Words that its output has only if it did its job.
  var proof: String = ""
  /// What it reads from standard input.
  var input: String = ""
  /// Runs before the command, and is not timed.
  var prepare: () throws -> Void = {}
  /// Throws unless the output is right. It is not timed.
  var verify: ([UInt8]) throws -> Void = { _ in }
  /// Whether it is so slow that it runs only once.
  var isSlow: Bool = false

  /// Runs the command once. It throws unless the command does its job, since a command that gives up is fast.
  @discardableResult
  func run(in root: String) throws -> Subprocess {
    if let manifest { try replaceFile("modules.yaml", in: root, with: manifest) }
    try prepare()
    let run = try Subprocess.run(command, input: input)
    let remedy = "Run it by hand to see why."
    guard statuses.contains(run.status) else {
      let message = run.errors.lines.first { $0.contains("error:") } ?? run.errors.trimmed
      throw Failure("\(name) ended with status \(run.status): \(message)", remedy: remedy)
    }
    guard !run.output.isEmpty, run.output.mentions(proof) else {
      throw Failure("\(name) did not print '\(proof)'", remedy: remedy)
    }
    try verify(run.output)
    return run
  }
}
