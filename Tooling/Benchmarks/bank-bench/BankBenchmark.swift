import BenchKit
import Foundation
import TestKit
import TestSupport

/// Holds the release build of the app to its budgets. It takes the folder of the built programs.
@main @MainActor
struct BankBenchmark {
  /// Work that returns how many seconds it took.
  private struct TimedWork {
    let name: String
    let run: @MainActor () async throws -> Double

    init(_ name: String, _ run: @escaping @MainActor () async throws -> Double) {
      self.name = name
      self.run = run
    }
  }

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
    try await measureSync(large: large, small: small, pages: pages)
    try await measureQuietSync(of: large)
    try await measureMemory(of: large)

    let largeApp = try await large.openHistoryInApp()
    try await measureSearch(in: largeApp, pages: pages)
    try await measureStatements(in: largeApp, small: small)

    try await measureLaunch(of: large)
    try measureSize()
  }

  private mutating func measureSync(large: Customer, small: Customer, pages: [Data]) async throws {
    let firstSync = TimedWork("first sync of 100,000", large.firstSync)
    let plainImport = TimedWork("decode and insert") {
      try await timed { try PlainImport.run(pages) }
    }
    try await compare(firstSync, with: plainImport, rounds: 5, atMost: 2)

    _ = try await small.firstSync()
    let largePage = TimedWork("first page of 100,000", large.firstPage)
    let smallPage = TimedWork("of 1,000", small.firstPage)
    try await compare(largePage, with: smallPage, rounds: 501, atMost: 1.3)
  }

  private mutating func measureQuietSync(of customer: Customer) async throws {
    let (requests, bytes) = try await customer.quietSync()
    let name = "sync with nothing new"
    try card.judge("\(name): requests a feed", requests, unit: "", atMost: 1)
    try card.judge("\(name): largest reply", Double(bytes), unit: " bytes", atMost: 200)
  }

  private mutating func measureMemory(of customer: Customer) async throws {
    let megabytes = try await customer.signInToApp().stop()
    let name = "peak memory: sign-in, that sync and the home screen"
    try card.judge(name, megabytes, unit: " MB", atMost: 150)
  }

  private mutating func measureSearch(in app: ScriptedApp, pages: [Data]) async throws {
    let plain = try PlainSearch(pages)
    let firstSearch = try await app.search(findingNothing: "qzx")
    try card.note("first search of 100,000", firstSearch * 1000, unit: " ms")

    var word = "zqa"
    let search = TimedWork("search of 100,000 that finds nothing") {
      word = word == "zqa" ? "zqb" : "zqa"
      return try await app.search(findingNothing: word)
    }
    let like = TimedWork("LIKE") {
      try await timed { _ = try plain.count(of: word) }
    }
    try await compare(search, with: like, rounds: 41, atMost: 5)
    try await app.take("fill search", expecting: "Payroll")
  }

  /// The sample histories have 2, 27 and 273 transactions a day. It stops `largeApp`.
  private mutating func measureStatements(in largeApp: ScriptedApp, small: Customer) async throws {
    _ = try await small.signInToApp().stop()
    let smallApp = try await small.openHistoryInApp()
    let sameRows = TimedWork("as many rows of 1,000") {
      try await smallApp.statement(days: 405, rows: 810)
    }
    let month = TimedWork("a month's statement of 100,000") {
      try await largeApp.statement(days: 30, rows: 810)
    }
    try await compare(month, with: sameRows, rounds: 11, atMost: 1.5)
    _ = try await largeApp.stop()

    let huge = try await Customer(transactions: 1_000_000, programs: programs)
    _ = try await huge.signInToApp().stop()
    let hugeApp = try await huge.openHistoryInApp()
    let threeDays = TimedWork("three days' statement of a million") {
      try await hugeApp.statement(days: 3, rows: 819)
    }
    try await compare(threeDays, with: sameRows, rounds: 11, atMost: 1.5)
    let seconds = try await hugeApp.statement(days: nil, rows: 1_000_000)
    try card.note("full statement of a million", seconds, unit: " s")
    let megabytes = try await hugeApp.stop()
    try card.judge("  peak memory", megabytes, unit: " MB", atMost: 150)
    _ = try await smallApp.stop()
  }

  private mutating func measureLaunch(of customer: Customer) async throws {
    let appCommand = customer.appCommand
    let emptyCommand = [programs + "/empty-program"]
    let launch = TimedWork("launch to the first screen") {
      try await Self.untilFirstLine(appCommand)
    }
    let empty = TimedWork("empty program") {
      try await Self.untilFirstLine(emptyCommand)
    }
    try await compare(launch, with: empty, rounds: 41, atMost: 2)
  }

  private mutating func measureSize() throws {
    let scratch = try ScratchFolder()
    let app = programs + "/bankapp"
    try Program.run(["strip", "-o", scratch["app"], app]).checked()
    let megabytes = try Double(scratch.bytes("app").count) / 1e6
    try card.judge("stripped app", megabytes, unit: " MB", atMost: 80)
  }

  /// The two take turns, so that a busy machine slows both. Medians are compared.
  private mutating func compare(
    _ work: TimedWork,
    with baseline: TimedWork,
    rounds: Int,
    atMost limit: Double
  ) async throws {
    var workTimes: [Double] = []
    var baselineTimes: [Double] = []
    for _ in 1...rounds {
      workTimes.append(try await work.run())
      baselineTimes.append(try await baseline.run())
    }
    let workMedian = workTimes.sorted()[rounds / 2]
    let baselineMedian = baselineTimes.sorted()[rounds / 2]
    try card.note(work.name, workMedian * 1000, unit: " ms")
    try card.note("  " + baseline.name, baselineMedian * 1000, unit: " ms")
    try card.judge("  ratio", workMedian / baselineMedian, unit: "×", atMost: limit)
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
