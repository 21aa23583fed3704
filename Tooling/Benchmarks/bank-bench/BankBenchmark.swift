import BenchKit
import Foundation
import TestKit
import TestSupport

/// Holds the release build of the app to its budgets. It takes the folder of the built programs.
@main @MainActor
struct BankBenchmark {
  private let programs: String = CommandLine.arguments.dropFirst().first ?? ".build/release"
  private var card: Scorecard = Scorecard()

  static func main() async throws {
    var benchmark = BankBenchmark()
    try await benchmark.run()
    exit(benchmark.card.isMet ? 0 : 1)
  }

  private mutating func run() async throws {
    let large = try await Customer(transactions: 100_000, programs: programs)
    let small = try await Customer(transactions: 1000, programs: programs)
    let pages = try await large.pagesOfHistory()
    try await compare(
      "first sync of 100,000", large.firstSync, "decode and insert", { try await timed { try PlainImport.run(pages) } },
      rounds: 5, atMost: 2)
    _ = try await small.firstSync()
    try await compare("first page of 100,000", large.firstPage, "of 1,000", small.firstPage, rounds: 501, atMost: 1.3)
    let quiet = try await large.quietSync()
    try card.judge("sync with nothing new: requests a feed", quiet.requestsPerFeed, unit: "", atMost: 1)
    try card.judge("sync with nothing new: largest reply", Double(quiet.largestReply), unit: " bytes", atMost: 200)
    try card.judge(
      "peak memory: sign-in, that sync and the home screen", await large.peakMegabytesOfApp(), unit: " MB", atMost: 150)
    let (app, empty) = (large.appCommand, [programs + "/empty-program"])
    try await compare(
      "launch to the first screen", { try await Self.untilFirstLine(app) }, "empty program",
      { try await Self.untilFirstLine(empty) }, rounds: 41, atMost: 2)
    let scratch = try ScratchFolder()
    try Program.run(["strip", "-o", scratch["app"], programs + "/bankapp"]).checked()
    try card.judge("stripped app", Double(scratch.bytes("app").count) / 1e6, unit: " MB", atMost: 80)
  }

  /// The two take turns, so that a busy machine slows both. Medians are compared.
  private mutating func compare(
    _ name: String, _ ours: @MainActor () async throws -> Double, _ floorName: String,
    _ floor: @MainActor () async throws -> Double, rounds: Int, atMost limit: Double
  ) async throws {
    var times: [[Double]] = [[], []]
    for _ in 1...rounds {
      times[0].append(try await ours())
      times[1].append(try await floor())
    }
    let medians = times.map { $0.sorted()[rounds / 2] }
    for (label, seconds) in zip([name, "  " + floorName], medians) { try card.note(label, seconds * 1000, unit: " ms") }
    try card.judge("  ratio", medians[0] / medians[1], unit: "×", atMost: limit)
  }

  private static func untilFirstLine(_ command: [String]) async throws -> Double {
    var program: RunningProgram?
    let seconds = try await timed {
      program = try RunningProgram(command)
      guard await program?.nextLine()?.contains(/ready|Unlock/) == true else {
        throw Mismatch("\(command[0]) did not start")
      }
    }
    try await program?.stop()
    return seconds
  }
}

@MainActor
func timed(_ work: () async throws -> Void) async throws -> Double {
  try await ContinuousClock().measure(work) / .seconds(1)
}
