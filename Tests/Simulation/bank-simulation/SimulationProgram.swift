import CoreCommandLine
import Foundation

@main
enum SimulationProgram {
  private static let usage: String = """
    Usage: bank-simulation [--from SEED] [--seeds COUNT] [--trace]

    Runs the client core against the sandbox under faults, once for each seed, and exits with 1 at the first broken
    invariant. An even seed has a bank that settles, and an odd seed an ordinary one, with replay and paged lists.
    --trace prints each event, and is the same every time for one seed.
    """

  static func main() async {
    do {
      var arguments = try Arguments(
        CommandLine.arguments.dropFirst(), switches: ["--trace"], program: "bank-simulation")
      if arguments.wantsHelp { return Streams.say(usage) }
      let first = try arguments.number("--from", in: 0...1 << 40) ?? 1
      let count = try arguments.number("--seeds", in: 1...1 << 40) ?? 100
      let isTraced = arguments.isOn("--trace")
      try arguments.finish()
      try runEveryTaskInOrder()
      exit(await run(first..<first + count, isTraced: isTraced) ? 0 : 1)
    } catch {
      Streams.complain(String(describing: error), as: "bank-simulation")
      exit(2)
    }
  }

  @MainActor
  private static func run(_ seeds: Range<Int>, isTraced: Bool) async -> Bool {
    var tally: [String: Int] = [:]
    for seed in seeds {
      let dialect: Simulation.Dialect = seed.isMultiple(of: 2) ? .settle : .replay
      tally["with \(dialect)", default: 0] += 1
      do {
        try await Simulation(seed: seed, dialect: dialect) { event, detail in
          tally[event, default: 0] += 1
          if isTraced { Streams.say("\(event) \(detail)") }
        }.run()
      } catch {
        Streams.say("Seed \(seed) failed with \(dialect): \(error). Replay it with --from \(seed) --seeds 1 --trace.")
        return false
      }
    }
    let counts = tally.sorted { $0.key < $1.key }.map { event, count in "\(count) \(event)" }
    Streams.say("\(seeds.count) seeds passed: " + counts.joined(separator: ", "))
    return true
  }

  /// Puts the work of the thread pool on the main queue, so that tasks interleave the same way on every run.
  private static func runEveryTaskInOrder() throws(UsageError) {
    typealias Hook = @convention(thin) (UnownedJob, @convention(thin) (UnownedJob) -> Void) -> Void
    guard let slot = dlsym(dlopen(nil, RTLD_LAZY), "swift_task_enqueueGlobal_hook") else {
      throw UsageError("the Swift runtime has no enqueue hook. Build without --static-swift-stdlib.")
    }
    slot.assumingMemoryBound(to: Hook?.self).pointee = { job, _ in MainActor.shared.enqueue(job) }
  }
}
