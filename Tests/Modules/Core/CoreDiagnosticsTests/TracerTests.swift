import BankTestKit
import CoreDiagnostics
import Foundation
import Primitives
import ServiceErrors
import Testing

@MainActor
struct TracerTests {
  private final class Recorder: SpanRecording {
    var isSampling: Bool = true
    var spans: [Span] = []

    func spanWillStart(_ id: SpanID) -> Bool { isSampling }
    func spanDidEnd(_ span: Span) { spans.append(span) }
  }

  private let time: ManualTime = ManualTime()
  private let recorder: Recorder = Recorder()
  private let tracer: Tracer

  init() {
    tracer = Tracer(time: time, entropy: SystemEntropy(), recorder: recorder)
  }

  private func sync<Value: Sendable>(_ work: @MainActor () async -> Value) async -> Value {
    await tracer.trace(.sync, outcome: { _ in .ok }, work)
  }

  @Test func requestsCarryTheSpansIDsAlsoFromItsTasks() async throws {
    let headers = await sync {
      time.advance(by: 2)
      let fromTask = await Task { tracer.contextForRequest() }.value
      return [fromTask.traceparent, tracer.contextForRequest().traceparent]
    }
    let span = try #require(recorder.spans.first)
    #expect(Set(headers) == ["00-\(span.id.trace)-\(span.id.span)-01"])
    #expect(headers[0].wholeMatch(of: /00-[0-9a-f]{32}-[0-9a-f]{16}-01/) != nil)
    #expect(span.requestCount == 2)
    #expect(span.end == span.start + 2)
  }

  @Test func aSpanThatWillNotBeSentIsNotMarkedAsSampled() async {
    recorder.isSampling = false
    let context = await sync { tracer.contextForRequest() }
    #expect(context.traceparent.hasSuffix("-00"))
  }

  @Test func aTaskThatOutlivesItsSpanIsNoPartOfIt() async {
    let (gate, opening) = AsyncStream<Void>.makeStream()
    let task = await sync {
      Task {
        for await _ in gate {}
        return tracer.contextForRequest()
      }
    }
    opening.finish()
    let context = await task.value
    #expect(context.id != recorder.spans[0].id)
    #expect(!context.isSampled)
  }

  @Test func workOutsideAnySpanHasIDsOfItsOwn() async {
    await sync {
      await tracer.outsideAnySpan { #expect(!tracer.contextForRequest().isSampled) }
    }
    #expect(recorder.spans.map(\.requestCount) == [0])
  }

  @Test func aClockThatIsSetBackGivesNoNegativeDuration() async {
    await sync { time.advance(by: -60) }
    #expect(recorder.spans[0].end == recorder.spans[0].start)
  }

  @Test func aRefusalLeavesNoneOfItsWords() {
    let refusal = Refusal(code: "Ada has no funds", detail: "12.50 is too much.")
    #expect(SpanOutcome(failure: .refused(refusal)).rawValue == "refused")
  }
}
