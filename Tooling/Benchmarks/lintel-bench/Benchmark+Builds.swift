import BenchKit
import LintelSupport

extension Benchmark {
  /// Times a check that reads its modules from a build.
  mutating func timeReaders(in scratch: String) throws {
    let root = Path.join(scratch, "builds")
    try GeneratedBuild().write(to: root)
    // The first round, which does not count, puts the package's dump in the cache.
    let command = ["env", "XDG_CACHE_HOME=" + Path.join(scratch, "cache"), lintel, "check", "--root", root]
    let checks = ["xcode: App.xcodeproj", "bazel: .", "swiftpm: Package.swift"].map {
      Contestant(name: "discover " + $0, command: command, manifest: GeneratedBuild.manifest(discovering: $0))
    }
    let timings = try race([Self.ripgrep(in: root)] + checks, in: root, rounds: 21)
    try say("")
    for timing in timings { try card.note(timing.name, timing.seconds * 1000, unit: " ms") }
    for timing in timings.dropFirst() {
      guard timing.lastLine.hasPrefix("No findings in 1000 modules, 10000 files") else {
        throw Failure("\(timing.name) says: \(timing.lastLine)", remedy: "Correct the generator or the reader.")
      }
      try card.judge("\(timing.name) / ripgrep", timing.seconds / timings[0].seconds, unit: "×", atMost: 1.5)
    }
  }

  /// Times how a check grows with the graph, in the shapes that are hardest for it.
  mutating func timeShapes(in scratch: String) throws {
    try say("")
    for (index, shape) in GraphShape.allCases.enumerated() {
      let seconds = try [300, 3000].map { count in
        let root = Path.join(scratch, "shape-\(index)-\(count)")
        return try race([shape.write(modules: count, to: root, lintel: lintel)], in: root, rounds: 11)[0].seconds
      }
      try card.note("\(shape.rawValue), 3,000 modules", seconds[1] * 1000, unit: " ms")
      try card.judge("… against 300", seconds[1] / seconds[0], unit: "×", atMost: 12)
    }
  }
}
