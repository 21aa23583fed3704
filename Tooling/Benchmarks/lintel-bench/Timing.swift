import LintelSupport

/// One command whose speed is measured.
struct TimedCommand {
  let name: String
  let command: [String]
  /// The modules.yaml that it runs with.
  var manifest: String?
  /// Whether it is so slow that it runs only three times.
  var isSlow: Bool = false
}

/// The measurements of one command.
struct Timing {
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

  fileprivate mutating func add(_ run: Subprocess) {
    samples.append(run.elapsed / .seconds(1))
    peakBytes = max(peakBytes, run.peakMemoryBytes)
    lineCount = run.output.count { $0 == UInt8(ascii: "\n") }
    let tail = String(decoding: run.output.suffix(200), as: UTF8.self)
    lastLine = tail.trimmed.lines.last ?? ""
  }
}

/// Runs the commands in turn, so that a busy moment on the machine slows all of them alike.
func measure(_ commands: [TimedCommand], in root: String, rounds: Int) throws -> [Timing] {
  var timings = commands.map { Timing(name: $0.name) }
  // The first round fills the file cache, and does not count.
  for round in 0...rounds {
    for (index, timed) in commands.enumerated() {
      if timed.isSlow, !(1...3).contains(round) { continue }
      if let manifest = timed.manifest {
        try replaceFile("modules.yaml", in: root, with: manifest)
      }
      let run = try Subprocess.run(timed.command)
      guard run.status < 2, !run.output.isEmpty else {
        throw Failure(
          "\(timed.name) failed: \(run.errors.trimmed)",
          remedy: "Run it by hand to see why.")
      }
      if round > 0 { timings[index].add(run) }
    }
  }
  return timings
}
