import CoreAPI
import CoreBackend
import CoreDiagnostics
import Operations
import ServiceErrors

extension Outbox {
  /// Runs a step of a write as a span, if the write is a payment: one whose label has a figure.
  func trace<Value: Sendable>(
    _ step: Flow.PaymentStep,
    of request: WriteRequest,
    label: OperationLabel,
    outcome: (Value) -> SpanOutcome,
    _ work: @MainActor () async -> Value
  ) async -> Value {
    guard label.figure != nil else { return await work() }
    let flow = Flow.payment(step, operation: request.kind)
    return await sender.client.tracer.trace(flow, outcome: outcome, work)
  }

  /// The same for a stored entry that no form is working on.
  @discardableResult
  func trace(
    _ step: Flow.PaymentStep,
    of entry: OutboxEntry,
    _ work: @MainActor () async -> SendResult
  ) async -> SendResult {
    await trace(step, of: entry.request, label: entry.label, outcome: { outcome(of: $0, for: entry.key) }, work)
  }

  private func outcome(of result: SendResult, for key: String) -> SpanOutcome {
    switch result {
    case .done: .ok
    case .voided: SpanOutcome(failure: .notDelivered)
    case .needsCode: .needsCode
    case .refused(let error): SpanOutcome(failure: error)
    case .rejected(let error), .unanswered(let error):
      store[key]?.state == .unknown ? .unknown : SpanOutcome(failure: error)
    }
  }
}

extension SpanOutcome {
  init(_ outcome: OperationOutcome<some Any>) {
    switch outcome {
    case .done, .doneWithoutReceipt: self = .ok
    case .queued: self = .queued
    case .needsCode(nil): self = .needsCode
    case .needsCode(let error?), .failed(let error): self.init(failure: error)
    case .unknown: self = .unknown
    }
  }
}
