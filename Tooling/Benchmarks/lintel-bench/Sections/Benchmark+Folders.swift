import BenchKit
import LintelSupport

extension Benchmark {
  static let monolith: GeneratedMonolith = GeneratedMonolith(folderCount: 300, topicCount: 10)

  /// Times a check, `extract` and `unused` on a million lines in one target, and on two tenths of that.
  mutating func timeFolders(in scratch: String) throws {
    let root = Path.join(scratch, "monolith")
    let lineCount = try Self.monolith.write(to: root)
    try printLine("The target has \(lineCount) lines in \(Self.monolith.folders.count) folders.")
    let rows = MonolithRows(lintel: lintel, app: Self.monolith, root: root).all
    let commands = rows.flatMap(\.candidates) + [Self.ripgrep(in: root)]
    var timings = try measure(commands, in: root, rounds: 11)
    try printTimes(timings)
    let ripgrep = timings.removeLast()
    for (row, timing) in zip(rows, timings) {
      try judge("\(timing.name) / ripgrep", timing, against: ripgrep, atMost: row.target ?? .infinity)
      try card.judge("… peak memory", timing.peakMegabytes, unit: " MB", atMost: 300)
    }
    try timeGrowth(of: "folders", from: GeneratedMonolith(folderCount: 30, topicCount: 10), to: timings, in: scratch)
    try timeGrowth(of: "code", from: GeneratedMonolith(folderCount: 300, topicCount: 1), to: timings, in: scratch)

    let edit = ForbiddenEdit(
      file: "App/Features/Feature100/Account/Feature100AccountViewModel.swift",
      line: "let borrowed: Feature7Account? = nil\n",
      rule: "forbidden-use")
    try timeEditing(edit, for: "folders", against: timings[0].seconds, in: root)
  }

  private mutating func timeGrowth(
    of what: String,
    from small: GeneratedMonolith,
    to timings: [Timing],
    in scratch: String
  ) throws {
    let root = Path.join(scratch, "monolith-less-" + what)
    try small.write(to: root)
    let commands = MonolithRows(lintel: lintel, app: small, root: root).all.flatMap(\.candidates)
    for (whole, tenth) in zip(timings, try measure(commands, in: root, rounds: 11)) {
      try judge("\(whole.name): ten times the \(what)", whole, against: tenth, atMost: 12)
    }
  }
}
