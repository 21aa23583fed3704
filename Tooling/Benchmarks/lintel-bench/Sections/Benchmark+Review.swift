import BenchKit
import LintelSupport

extension Benchmark {
  /// A line that breaks a rule when it is added to a file.
  struct ForbiddenEdit {
    let file: String
    let line: String
    let rule: String
  }

  private static let editedFile: String =
    "Modules/Features/Feature300/Data/Feature300Item1.swift"
  private static let edits: Int = 1000
  /// Memory is first read after this many edits, when the allocator has settled.
  private static let warmUpEdits: Int = 100

  /// Times `diff` and the language server against a full check, for each set of rules.
  mutating func timeReview(in scratch: String) throws {
    let (root, checks) = try layeredRepository(modules: 1000, in: scratch)
    let original = try TextFile(reading: Self.editedFile, in: root).text
    for check in checks {
      try replaceFile("modules.yaml", in: root, with: check.manifest ?? "")
      try replaceFile(Self.editedFile, in: root, with: original)
      try Checkout(root: root).commitEverything()
      let checkSeconds = try timeDiff(beside: check, in: root, original: original)
      let edit = ForbiddenEdit(file: Self.editedFile, line: "import Feature7\n", rule: "forbidden-import")
      try timeEditing(edit, for: check.name, against: checkSeconds, in: root)
    }
  }

  /// Times `diff` on a change that adds one allowed but undeclared import. It returns the time of a check, in seconds.
  private mutating func timeDiff(beside check: TimedCommand, in root: String, original: String) throws -> Double {
    let edited = "import Core2\nlet added: Core2Item0? = nil\n" + original
    try replaceFile(Self.editedFile, in: root, with: edited)
    let command = [lintel, "diff", "--since", "HEAD", "--root", root]
    let diff = TimedCommand(
      name: "diff",
      command: command,
      proof: "1 new finding and 1 edge added")
    let failingCheck = TimedCommand(
      name: check.name,
      command: check.command,
      statuses: [1],
      proof: "[undeclared-import]")
    let timings = try measure([diff, failingCheck], in: root, rounds: 11)
    try replaceFile(Self.editedFile, in: root, with: original)
    let (diffTiming, checkTiming) = (timings[0], timings[1])
    try card.note("\(check.name): diff", diffTiming.milliseconds, unit: " ms")
    try judge("… against a check", diffTiming, against: checkTiming, atMost: 3)
    return checkTiming.seconds
  }

  /// Every other edit adds the forbidden line, and the next takes it out again.
  mutating func timeEditing(
    _ edit: ForbiddenEdit,
    for name: String,
    against checkSeconds: Double,
    in root: String
  ) throws {
    let path = Path.join(root, edit.file)
    let original = try TextFile(reading: edit.file, in: root).text
    let client = try EditorClient(lintel: lintel)
    try client.open(path, text: original)
    var samples: [Double] = []
    var settledBytes = 0
    for version in 1...Self.warmUpEdits + Self.edits {
      let isForbidden = version % 2 == 1
      let firstLine = isForbidden ? edit.line : ""
      let text = firstLine + original + "let edit\(version) = \(version)\n"
      let start = ContinuousClock.now
      let answer = try client.change(path, to: text, version: version)
      samples.append(start.duration(to: .now) / .seconds(1))
      guard answer.contains(edit.rule) == isForbidden else {
        throw Failure(
          "edit \(version) got the wrong diagnostics: \(answer)",
          remedy: "Correct the server.")
      }
      if version == Self.warmUpEdits { settledBytes = try client.residentBytes() }
    }
    let finalBytes = try client.residentBytes()
    try client.stop()

    // The edits with the line may cost more than the others, so this is the median of the slower half.
    let slower = samples.sorted()[samples.count * 3 / 4]
    try card.note("\(name): diagnostics after an edit", slower * 1000, unit: " ms")
    try card.judge("… against a check", slower / checkSeconds, unit: "×", atMost: 0.1)
    try card.note("… the server's memory", Double(finalBytes) / 1e6, unit: " MB")
    let growth = Double(finalBytes) / Double(settledBytes)
    try card.judge("… against 1,000 edits earlier", growth, unit: "×", atMost: 1.02)
  }
}
