import BenchKit
import LintelSupport

extension Benchmark {
  /// Times a check that reads its modules from a build.
  mutating func timeReaders(in scratch: String) throws {
    let root = Path.join(scratch, "builds")
    try GeneratedBuild().write(to: root)
    // The first round, which does not count, puts the package's dump in the cache.
    let command = [lintel, "check", "--root", root]
    let entries = ["xcode: App.xcodeproj", "bazel: .", "swiftpm: Package.swift"]
    let checks = entries.map { entry in
      TimedCommand(
        name: "discover " + entry,
        command: command,
        manifest: GeneratedBuild.manifest(discovering: entry),
        proof: "No findings in 1000 modules, 10000 files")
    }
    let timings = try measure([Self.ripgrep(in: root)] + checks, in: root, rounds: 21)
    try printTimes(timings)
    let ripgrep = timings[0]
    for timing in timings.dropFirst() {
      try judge("\(timing.name) / ripgrep", timing, against: ripgrep, atMost: 1.5)
    }
  }

  /// Times how a check grows with the graph, in the shapes that are hardest for it.
  mutating func timeShapes(in scratch: String) throws {
    for (index, shape) in GraphShape.allCases.enumerated() {
      let timings = try [300, 3000].map { count in
        let root = Path.join(scratch, "shape-\(index)-\(count)")
        let check = try shape.write(modules: count, to: root, lintel: lintel)
        return try measure([check], in: root, rounds: 11)[0]
      }
      let (small, large) = (timings[0], timings[1])
      try card.note("\(shape.rawValue), 3,000 modules", large.milliseconds, unit: " ms")
      try judge("… against 300", large, against: small, atMost: 12)
    }
  }
}
