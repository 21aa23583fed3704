import Foundation
import Primitives

/// Times the app's flows, and gives each request the ids of the flow that sends it. Each span is a trace of its own.
@MainActor
public final class Tracer {
  @MainActor
  private final class RunningSpan {
    let context: TraceContext
    var requestCount: Int = 0
    /// A task that the work has started inherits the span, and may outlive it.
    var hasEnded: Bool = false

    init(context: TraceContext) {
      self.context = context
    }
  }

  @TaskLocal private static var current: RunningSpan?

  private let recorder: (any SpanRecording)?
  private let time: any TimeSource
  private let entropy: any Entropy

  /// - Parameter recorder: Takes the spans. With nil, requests still get ids, and no span is kept.
  public init(time: any TimeSource, entropy: any Entropy, recorder: (any SpanRecording)?) {
    self.recorder = recorder
    self.time = time
    self.entropy = entropy
  }

  /// Runs the work as a span.
  /// - Parameters:
  ///   - start: When the flow began, if that was before this call.
  ///   - outcome: Says how it ended, from what the work returned.
  @discardableResult
  public func trace<Value: Sendable>(
    _ flow: Flow,
    since start: Date? = nil,
    outcome: (Value) -> SpanOutcome,
    _ work: @MainActor () async -> Value
  ) async -> Value {
    let start = start ?? time.now
    let id = SpanID(entropy: entropy)
    let isSampled = recorder?.spanWillStart(id) == true
    let running = RunningSpan(context: TraceContext(id: id, isSampled: isSampled))

    let value = await Self.$current.withValue(running) { await work() }

    running.hasEnded = true
    // The clock may have been set back meanwhile.
    let end = max(time.now, start)
    let span = Span(
      id: id, flow: flow, start: start, end: end, outcome: outcome(value), requestCount: running.requestCount)
    recorder?.spanDidEnd(span)
    return value
  }

  /// Runs work that a flow has only set off, so that its requests do not count as that flow's.
  public func outsideAnySpan(_ work: @MainActor () async -> Void) async {
    await Self.$current.withValue(nil) { await work() }
  }

  /// Call it once for each request. Outside a span, a request gets ids of its own.
  public func contextForRequest() -> TraceContext {
    guard let running = Self.current, !running.hasEnded else {
      return TraceContext(id: SpanID(entropy: entropy), isSampled: false)
    }
    running.requestCount += 1
    return running.context
  }
}
