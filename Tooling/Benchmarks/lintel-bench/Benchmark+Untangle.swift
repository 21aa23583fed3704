import BenchKit
import LintelSupport

extension Benchmark {
  /// Times `untangle`, and a check that has findings to explain, on the large repository with forbidden imports in it.
  mutating func timeTangled(in scratch: String) throws {
    let root = Path.join(scratch, "tangled")
    let repository = GeneratedRepository(modules: 1000)
    try repository.write(to: root, isTangled: true)
    let manifest = repository.manifest(rules: [])
    let contestants = [
      Contestant(
        name: "untangle", command: [lintel, "untangle", "--format", "json", "--root", root], manifest: manifest),
      Contestant(name: "a check that explains its findings", command: [lintel, "check", "--root", root]),
      Self.ripgrep(in: root),
    ]
    let timings = try race(contestants, in: root, rounds: 21)
    let plan = try Subprocess.run([lintel, "untangle", "--root", root]).text.lines[0]
    let count = repository.forbiddenImports
    guard plan.hasSuffix("end \(count) findings. Commands alone end them all."),
      timings[1].lastLine.hasPrefix("\(count) errors")
    else {
      throw Failure(
        "the tangled repository does not get the expected plan: \(plan)", remedy: "Fix the generator or the planner.")
    }
    try say("\nTangled: \(plan)")
    for timing in timings { try card.note(timing.name, timing.seconds * 1000, unit: " ms") }
    try card.note("\(timings[1].name) / ripgrep", timings[1].seconds / timings[2].seconds, unit: "×")
    try card.judge("untangle / ripgrep", timings[0].seconds / timings[2].seconds, unit: "×", atMost: 2.5)
    try card.judge("untangle: peak memory", Double(timings[0].peakBytes) / 1e6, unit: " MB", atMost: 150)
  }
}
