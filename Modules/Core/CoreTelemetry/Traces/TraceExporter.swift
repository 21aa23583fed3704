import CoreDiagnostics
import Foundation
import Primitives

/// Keeps spans in memory, and sends them in batches if the customer has agreed. Only `finish` waits for the collector.
@MainActor
public final class TraceExporter: SpanRecording {
  public enum Consent: Sendable {
    case given, refused
    /// Spans are kept and not sent, as while the app is locked, and until a sync has confirmed the consent.
    case unknown
  }

  /// How many spans wait. The oldest are dropped first.
  public static let capacity: Int = 512
  /// How long spans gather before they are sent. It doubles with each failure.
  public static let batchInterval: TimeInterval = 10
  private static let longestBackoff: TimeInterval = .minutes(10)

  private let collector: TraceCollector
  private let time: any TimeSource
  private let entropy: any Entropy
  private let log: Log
  private let readConsent: @MainActor () -> Consent
  private var consent: Consent = .unknown
  private var queue: [Span] = []
  /// The spans that have started, and may be kept when they end.
  private var runningSpans: Set<SpanID> = []
  /// The batches that are on their way, each by the id of its first span.
  private var exports: [SpanID: Task<Void, Never>] = [:]
  /// Goes up each time that the queue is dropped, so that a batch which fails later does not come back.
  private var generation: Int = 0
  private var backoff: TimeInterval = batchInterval
  /// The timer sends nothing during this period. It is a range, so that it also ends if the clock is set back.
  private var pause: Range<Date>?
  /// The time in which the collector has asked, with Retry-After, for nothing at all.
  private var throttle: Range<Date>?

  public init(
    collector: TraceCollector,
    time: any TimeSource,
    entropy: any Entropy,
    log: Log,
    readConsent: @escaping @MainActor () -> Consent
  ) {
    self.collector = collector
    self.time = time
    self.entropy = entropy
    self.log = log
    self.readConsent = readConsent
  }

  public func spanWillStart(_ id: SpanID) -> Bool {
    updateConsent()
    guard consent != .refused else { return false }
    runningSpans.insert(id)
    return true
  }

  public func spanDidEnd(_ span: Span) {
    updateConsent()
    guard runningSpans.remove(span.id) != nil else { return }
    if queue.isEmpty, !isNow(within: pause) { pause = period(of: Self.batchInterval) }
    queue = (queue + [span]).suffix(Self.capacity)
  }

  /// Sends a batch if its time has come. Call it about once a second.
  public func tick() {
    guard !queue.isEmpty else { return }
    updateConsent()
    if exports.isEmpty, !isNow(within: pause) { startExport() }
  }

  /// Starts to send what waits. Call it before a lock, while the consent can still be read.
  public func flush() {
    updateConsent()
    startExport()
  }

  /// Sends what waits, and returns once each batch has been answered or has timed out.
  public func finish() async {
    flush()
    await settled()
  }

  /// Returns once the batches that are on their way have ended.
  public func settled() async {
    for export in exports.values { await export.value }
  }

  /// Drops the spans and the consent of a customer who has signed out.
  public func forget() {
    dropSpans()
    consent = .unknown
  }

  /// Drops the spans that wait or run, and stops the batches that are on their way.
  public func noteRefusal() {
    consent = .refused
    dropSpans()
    for export in exports.values { export.cancel() }
  }

  private func updateConsent() {
    let answer = readConsent()
    // A refusal stands until the consent is given, so that nothing from in between is ever sent.
    if consent != .refused || answer == .given { consent = answer }
    if consent == .refused { noteRefusal() }
  }

  private func dropSpans() {
    queue = []
    runningSpans = []
    generation += 1
  }

  private func startExport() {
    guard consent == .given, !isNow(within: throttle), let id = queue.first?.id else { return }
    let batch = queue
    queue = []
    exports[id] = Task { [generation] in
      defer { exports[id] = nil }
      guard !Task.isCancelled else { return }
      let reply = await collector.send(batch, time: time)
      if generation == self.generation { handle(reply, to: batch) }
    }
  }

  private func handle(_ reply: TraceCollector.Reply, to batch: [Span]) {
    switch reply {
    case .accepted(let partialSuccess):
      backoff = Self.batchInterval
      guard let partialSuccess else { return }
      let fields: [String: any Loggable] = [
        "spans": batch.count,
        "rejected": partialSuccess.rejectedSpans,
        "message": PublicText(partialSuccess.message),
      ]
      log.record("traces.partial", .warning, fields)
    case .rejected(let status):
      log.record("traces.dropped", .warning, ["status": status, "spans": batch.count])
    case .tryLater(let reason, let retryAfter):
      log.record("traces.postponed", .warning, ["failure": PublicText(reason)])
      queue = (batch + queue).suffix(Self.capacity)
      backoff = min(backoff * 2, Self.longestBackoff)
      // The jitter keeps many devices from coming back at once.
      pause = period(of: backoff * (1 + entropy.fraction() / 4))
      throttle = retryAfter.map(period)
    }
  }

  private func period(of seconds: TimeInterval) -> Range<Date> {
    let now = time.now
    return now..<(now + seconds)
  }

  private func isNow(within period: Range<Date>?) -> Bool {
    period?.contains(time.now) == true
  }
}
