import LintelSupport

/// One command whose speed is measured.
struct Contestant {
  let name: String
  let command: [String]
  /// The modules.yaml that it runs with.
  var manifest: String?
  /// Whether it is slow enough for three runs to do.
  var isSlow: Bool = false
}

struct Timing {
  let name: String
  private(set) var samples: [Double] = []
  /// A child's peak starts from its parent's, so this is an upper bound.
  private(set) var peakBytes: Int = 0
  private(set) var lineCount: Int = 0
  private(set) var lastLine: String = ""

  var seconds: Double { samples.sorted()[samples.count / 2] }

  fileprivate mutating func add(_ run: Subprocess) {
    samples.append(run.elapsed / .seconds(1))
    peakBytes = max(peakBytes, run.peakMemoryBytes)
    lineCount = run.output.count { $0 == 0x0A }
    lastLine = String(decoding: run.output.suffix(200), as: UTF8.self).trimmed.lines.last ?? ""
  }
}

/// Runs the commands in turns, so that a busy moment of the machine slows them all, and takes each one's median.
func race(_ contestants: [Contestant], in root: String, rounds: Int) throws -> [Timing] {
  var timings = contestants.map { Timing(name: $0.name) }
  // The first round fills the file cache, and does not count.
  for round in 0...rounds {
    for (index, contestant) in contestants.enumerated() where !contestant.isSlow || (1...3).contains(round) {
      if let manifest = contestant.manifest { try replace("modules.yaml", in: root, with: manifest) }
      let run = try Subprocess.run(contestant.command)
      guard run.status < 2, !run.output.isEmpty else {
        throw Failure("\(contestant.name) failed: \(run.errors.trimmed)", remedy: "Run it by hand to see why.")
      }
      if round > 0 { timings[index].add(run) }
    }
  }
  return timings
}

func replace(_ path: String, in root: String, with text: String) throws {
  var changes = ChangeSet(root: root)
  try changes.write(path, bytes: Array(text.utf8))
  try changes.apply()
}
