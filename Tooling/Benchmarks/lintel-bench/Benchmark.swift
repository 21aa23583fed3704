import BenchKit
import LintelRules
import LintelSupport

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// Times `lintel` beside ripgrep and ast-grep, and fails if it misses a target.
@main
struct Benchmark {
  private enum Section: String, CaseIterable {
    case check, review, untangle, discover, shapes, app, folders, catalog
  }

  /// The timed repositories list no string catalogs, and the rules of `lintel unused` are timed as that command.
  private static let untimedRules: Set<String> = [
    "missing-translation", "unused-declaration", "test-only-declaration", "needless-public",
  ]

  /// The opt-in rules that read code.
  static let optInRules: [String] = Catalog.rules.map(\.info)
    .filter { $0.activation == .optIn && !untimedRules.contains($0.id) }.map(\.id)

  let lintel: String
  var card: Scorecard = Scorecard()

  static func main() {
    var arguments = CommandLine.arguments.dropFirst()
    do {
      guard let lintel = arguments.popFirst().flatMap(Files.realPath) else {
        throw Failure(
          "no lintel to time",
          remedy: "Usage: lintel-bench LINTEL [SECTION... | --repository PATH [COMMAND...] | --write-monolith PATH]")
      }
      var benchmark = Benchmark(lintel: lintel)
      try Files.withTemporaryFolder { scratch in
        // The dumps of the timed packages stay out of the user's cache.
        setenv("XDG_CACHE_HOME", Path.join(scratch, "cache"), 1)
        if arguments.first == "--repository", let path = arguments.dropFirst().first {
          try benchmark.timeCopy(of: path, only: Array(arguments.dropFirst(2)), in: scratch)
        } else if arguments.first == "--write-monolith", let path = arguments.dropFirst().first {
          try benchmark.printLine("Wrote \(try monolith.write(to: path)) lines.")
        } else {
          try benchmark.time(sections(named: Array(arguments)), in: scratch)
        }
      }
      Host.exit(benchmark.card.isMet ? 0 : 1)
    } catch {
      Host.log("\(error)")
      Host.exit(2)
    }
  }

  /// The sections with these names, or all of them if there is no name.
  private static func sections(named names: [String]) throws -> [Section] {
    guard !names.isEmpty else { return Section.allCases }
    return try names.unique().map { name in
      guard let section = Section(rawValue: name) else {
        throw Failure.unknown("benchmark", name, among: Section.allCases.map(\.rawValue))
      }
      return section
    }
  }

  private mutating func time(_ sections: [Section], in scratch: String) throws {
    for section in sections {
      let start = ContinuousClock.now
      try printLine("== \(section.rawValue)")
      switch section {
      case .check: try timeChecks(in: scratch)
      case .review: try timeReview(in: scratch)
      case .untangle: try timeTangled(in: scratch)
      case .discover: try timeReaders(in: scratch)
      case .shapes: try timeShapes(in: scratch)
      case .app: try timeGeneratedApp(in: scratch)
      case .folders: try timeFolders(in: scratch)
      case .catalog: try timeCatalog(in: scratch)
      }
      let seconds = start.duration(to: .now).components.seconds
      try printLine("This section took \(seconds) s.\n")
    }
  }

  static func ripgrep(in root: String) -> TimedCommand {
    let pattern = #"^\s*(@\w+\s+)*import\s"#
    let command = ["rg", "--line-number", "--type", "swift", pattern, root]
    return TimedCommand(name: "ripgrep", command: command, proof: "import ")
  }

  /// Records whether one command takes at most so many times as long as another.
  mutating func judge(_ name: String, _ timing: Timing, against other: Timing, atMost limit: Double) throws {
    try card.judge(name, timing.ratio(to: other), unit: "×", atMost: limit)
  }

  func printTimes(_ timings: [Timing]) throws {
    for timing in timings {
      try card.note(timing.name, timing.milliseconds, unit: " ms")
    }
  }

  func printLine(_ line: String) throws { try Host.Stream.output.write(line + "\n") }
}
