import BenchKit
import LintelSupport

extension Benchmark {
  /// Times `untangle`, and a check that has findings to explain, on the large repository with forbidden imports in it.
  mutating func timeTangled(in scratch: String) throws {
    let root = Path.join(scratch, "tangled")
    let repository = GeneratedRepository(modules: 1000)
    try repository.write(to: root, isTangled: true)
    let manifest = repository.manifest(rules: [])
    let commands = [
      TimedCommand(
        name: "untangle",
        command: [lintel, "untangle", "--format", "json", "--root", root],
        manifest: manifest,
        proof: "lintel move"),
      TimedCommand(
        name: "a check that explains its findings",
        command: [lintel, "check", "--root", root],
        statuses: [1],
        proof: "(it uses "),
      Self.ripgrep(in: root),
    ]
    let timings = try measure(commands, in: root, rounds: 21)
    let (untangle, check, ripgrep) = (timings[0], timings[1], timings[2])
    let plan = try Subprocess.run([lintel, "untangle", "--root", root]).text.lines[0]
    let count = repository.forbiddenImports
    guard plan.hasSuffix("fix \(count) findings. 'lintel untangle --apply' fixes them all."),
      check.lastLine.hasPrefix("\(count) errors")
    else {
      throw Failure(
        "the tangled repository does not get the expected plan: \(plan)",
        remedy: "Fix the generator or the planner.")
    }
    try printLine(plan)
    try printTimes(timings)
    try card.note("\(check.name) / ripgrep", check.ratio(to: ripgrep), unit: "×")
    try judge("untangle / ripgrep", untangle, against: ripgrep, atMost: 2.5)
    let memory = untangle.peakMegabytes
    try card.judge("untangle: peak memory", memory, unit: " MB", atMost: 150)
  }
}
