import BankTestKit
import CoreDiagnostics
import CoreHTTP
import CorePlatform
import CoreTelemetry
import Foundation
import Primitives
import Synchronization
import Testing

@MainActor
final class TraceExporterTests {
  private final class LoggedLines: Sendable {
    let lines: Mutex<[Data]> = Mutex([])
  }

  private let logged: LoggedLines = LoggedLines()
  private let transport: ScriptedTransport = ScriptedTransport(.success(HTTPResponse(200)))
  private var consent: TraceExporter.Consent = .given

  private lazy var exporter: TraceExporter = TraceExporter(
    collector: TraceCollector(url: "https://collector.test/v1/traces", transport: transport),
    time: transport.time,
    entropy: SystemEntropy(),
    log: Log(time: transport.time) { [logged] line in logged.lines.withLock { $0.append(line) } },
    readConsent: { [unowned self] in consent }
  )

  /// The names of the spans in each request.
  private var batches: [[String]] {
    get throws { try transport.sent.map { try ExportedSpan.all(in: $0.body).map(\.name) } }
  }

  private func record(_ flow: Flow, during work: @MainActor () -> Void = {}) async {
    let tracer = Tracer(time: transport.time, entropy: SystemEntropy(), recorder: exporter)
    await tracer.trace(flow, outcome: { _ in .ok }, work)
  }

  private func tick(after seconds: TimeInterval) async {
    transport.time.advance(by: seconds)
    exporter.tick()
    await exporter.settled()
  }

  @Test func spansGatherAndLeaveInOneRequestThatIdentifiesNoOne() async throws {
    await record(.launch)
    await tick(after: TraceExporter.batchInterval - 1)
    await record(.sync)
    #expect(transport.sent.isEmpty)
    await tick(after: 1)
    await exporter.finish()
    #expect(try batches == [["launch", "sync"]])
    #expect(transport.sent[0].headers == ["content-type": "application/json"])
  }

  @Test(arguments: [(TraceExporter.Consent.given, [["launch"]]), (.refused, [])])
  func spansWaitUntilTheConsentIsKnown(answer: TraceExporter.Consent, expected: [[String]]) async throws {
    consent = .unknown
    await record(.launch)
    await exporter.finish()
    #expect(transport.sent.isEmpty)
    consent = answer
    await exporter.finish()
    #expect(try batches == expected)
  }

  @Test func aWithdrawalDropsWhatWaitsAndWhatIsRunning() async throws {
    await record(.launch)
    await record(.sync) {
      consent = .refused
      exporter.tick()
      consent = .given
    }
    await record(.push)
    await exporter.finish()
    #expect(try batches == [["push"]])
  }

  @Test func aRefusalStandsUntilTheConsentIsGiven() async {
    consent = .refused
    await record(.launch)
    consent = .unknown
    await record(.sync)
    consent = .given
    await exporter.finish()
    #expect(transport.sent.isEmpty)
  }

  @Test func aWithdrawalStopsABatchThatHasNotLeft() async {
    await record(.launch)
    exporter.flush()
    consent = .refused
    await exporter.finish()
    #expect(transport.sent.isEmpty)
  }

  @Test func aBatchThatFailsAfterASignOutIsNotSentForTheNextCustomer() async throws {
    transport.results = [.failure(.interrupted), .success(HTTPResponse(200))]
    await record(.launch)
    exporter.flush()
    exporter.forget()
    await exporter.settled()
    await record(.sync)
    await exporter.finish()
    #expect(try batches == [["launch"], ["sync"]])
  }

  @Test func spansWaitAgainWhenAGivenConsentBecomesUnknown() async throws {
    await record(.sync)
    consent = .unknown
    await record(.unlock)
    await exporter.finish()
    #expect(transport.sent.isEmpty)
    consent = .given
    await exporter.finish()
    #expect(try batches == [["sync", "unlock"]])
  }

  @Test func theOldestSpansMakeRoomAlsoWhenABatchComesBack() async throws {
    transport.results = [.failure(.unreachable), .success(HTTPResponse(200))]
    await record(.launch)
    for _ in 1...TraceExporter.capacity { await record(.sync) }
    exporter.flush()
    await record(.push)
    await exporter.settled()
    await exporter.finish()
    #expect(try batches.map(\.count) == [TraceExporter.capacity, TraceExporter.capacity])
    #expect(try batches[0].first == "sync")
    #expect(try batches[1].last == "push")
  }

  @Test(arguments: [(429, 2), (502, 2), (503, 2), (504, 2), (200, 1), (302, 1), (400, 1), (404, 1), (500, 1)])
  func onlyTheStatusesThatOTLPListsAreRetried(status: Int, requests: Int) async {
    transport.results = [.success(HTTPResponse(status))]
    await record(.launch)
    await exporter.finish()
    await tick(after: .minutes(1))
    #expect(transport.sent.count == requests)
  }

  @Test(arguments: [
    (#"{"partialSuccess": {"rejectedSpans": "1", "errorMessage": "too old"}}"#, ["traces.partial", "1", "too old"]),
    (#"{"partialSuccess": {"rejectedSpans": 1}}"#, ["traces.partial", "1", ""]),
    (#"{"partialSuccess": {"errorMessage": "a warning"}}"#, ["traces.partial", "0", "a warning"]),
    (#"{"partialSuccess": {}}"#, []),
    ("", []),
  ])
  func aPartialSuccessIsLoggedAndNotSentAgain(body: String, expected: [String]) async throws {
    transport.results = [.success(HTTPResponse(200, body: body.data))]
    await record(.launch)
    await exporter.finish()
    await tick(after: .minutes(1))
    #expect(transport.sent.count == 1)
    let lines = try logged.lines.withLock { $0 }.map { try JSON.decode([String: String].self, from: $0) }
    #expect(lines.flatMap { [$0["event"], $0["rejected"], $0["message"]] } == expected)
  }

  @Test func eachFailureDoublesTheWait() async {
    transport.results = [.failure(.unreachable)]
    await record(.launch)
    var counts: [Int] = []
    for seconds: TimeInterval in [10, 19, 6, 39, 11] {
      await tick(after: seconds)
      counts.append(transport.sent.count)
    }
    #expect(counts == [1, 1, 2, 2, 3])
  }

  @Test func retryAfterHoldsEvenOnALock() async {
    transport.results = [.success(HTTPResponse(429, headers: ["retry-after": "120"]))]
    await record(.launch)
    await exporter.finish()
    await tick(after: 119)
    await exporter.finish()
    #expect(transport.sent.count == 1)
    await tick(after: 1)
    #expect(transport.sent.count == 2)
  }

  @Test func aClockBefore1970GivesAnUnknownTime() async {
    transport.time.advance(by: -.days(36500))
    await record(.launch)
    await exporter.finish()
    #expect(transport.sent[0].body.text.contains(#""startTimeUnixNano":"0""#))
  }
}
