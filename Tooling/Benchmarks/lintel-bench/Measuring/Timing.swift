import LintelSupport

/// The measurements of one command.
struct Timing {
  /// A command stops when its runs add up to this many seconds, since noise is a smaller share of a long run.
  private static let enoughSeconds: Double = 3
  private static let minimumRuns: Int = 3

  let name: String
  private(set) var samples: [Double] = []
  /// An upper bound, because a child process's peak starts from its parent's.
  private(set) var peakBytes: Int = 0
  private(set) var lineCount: Int = 0
  private(set) var lastLine: String = ""

  /// The median of the samples.
  var seconds: Double { samples.sorted()[samples.count / 2] }
  var milliseconds: Double { seconds * 1000 }
  var peakMegabytes: Double { Double(peakBytes) / 1e6 }

  func ratio(to other: Timing) -> Double { seconds / other.seconds }

  fileprivate var hasEnoughSamples: Bool {
    samples.count >= Self.minimumRuns && samples.reduce(0, +) >= Self.enoughSeconds
  }

  fileprivate mutating func add(_ run: Subprocess) {
    samples.append(run.elapsed / .seconds(1))
    peakBytes = max(peakBytes, run.peakMemoryBytes)
    lineCount = run.output.count { $0 == UInt8(ascii: "\n") }
    let tail = String(decoding: run.output.suffix(200), as: UTF8.self)
    lastLine = tail.trimmed.lines.last ?? ""
  }
}

/// Runs the commands in turn, so that a busy moment on the machine slows all of them alike.
///
/// - Parameter rounds: How often a quick command runs.
func measure(_ commands: [TimedCommand], in root: String, rounds: Int) throws -> [Timing] {
  var timings = commands.map { Timing(name: $0.name) }
  // The first round fills the file cache, and does not count.
  for round in 0...rounds {
    for (index, timed) in commands.enumerated() {
      let isDue = timed.isSlow ? round == 1 : !timings[index].hasEnoughSamples
      guard isDue else { continue }
      let run = try timed.run(in: root)
      if round > 0 { timings[index].add(run) }
    }
  }
  return timings
}
