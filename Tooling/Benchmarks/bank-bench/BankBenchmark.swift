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
      "peak memory: sign-in, that sync and the home screen", await large.signInToApp().stop(), unit: " MB", atMost: 150)
    try await measureSearchAndStatements(large: large, small: small, pages: pages)
    let (app, empty) = (large.appCommand, [programs + "/empty-program"])
    try await compare(
      "launch to the first screen", { try await Self.untilFirstLine(app) }, "empty program",
      { try await Self.untilFirstLine(empty) }, rounds: 41, atMost: 2)
    let scratch = try ScratchFolder()
    try Program.run(["strip", "-o", scratch["app"], programs + "/bankapp"]).checked()
    try card.judge("stripped app", Double(scratch.bytes("app").count) / 1e6, unit: " MB", atMost: 80)
  }

  private mutating func measureSearchAndStatements(large: Customer, small: Customer, pages: [Data]) async throws {
    let largeApp = try await large.openHistoryInApp()
    let plain = try PlainSearch(pages)
    try card.note("first search of 100,000", await largeApp.search(findingNothing: "qzx") * 1000, unit: " ms")
    var word = "zqa"
    let search: @MainActor () async throws -> Double = {
      word = word == "zqa" ? "zqb" : "zqa"
      return try await largeApp.search(findingNothing: word)
    }
    try await compare(
      "search of 100,000 that finds nothing", search, "LIKE", { try await timed { _ = try plain.count(of: word) } },
      rounds: 41, atMost: 5)
    try await largeApp.take("fill search", expecting: "Payroll")

    // The sample histories have 2, 27 and 273 transactions a day.
    _ = try await small.signInToApp().stop()
    let smallApp = try await small.openHistoryInApp()
    let sameRows: @MainActor () async throws -> Double = { try await smallApp.statement(days: 405, rows: 810) }
    try await compare(
      "a month's statement of 100,000", { try await largeApp.statement(days: 30, rows: 810) },
      "as many rows of 1,000", sameRows, rounds: 11, atMost: 1.5)
    _ = try await largeApp.stop()

    let huge = try await Customer(transactions: 1_000_000, programs: programs)
    _ = try await huge.signInToApp().stop()
    let hugeApp = try await huge.openHistoryInApp()
    try await compare(
      "three days' statement of a million", { try await hugeApp.statement(days: 3, rows: 819) },
      "as many rows of 1,000", sameRows, rounds: 11, atMost: 1.5)
    try card.note("full statement of a million", await hugeApp.statement(days: nil, rows: 1_000_000), unit: " s")
    try card.judge("  peak memory", await hugeApp.stop(), unit: " MB", atMost: 150)
    _ = try await smallApp.stop()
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
