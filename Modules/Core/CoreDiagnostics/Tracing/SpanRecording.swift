/// Where a tracer's spans go. Both calls are on the path of a payment, so neither may wait for anything.
@MainActor
public protocol SpanRecording: AnyObject {
  /// Returns whether the span may be sent.
  func spanWillStart(_ id: SpanID) -> Bool
  func spanDidEnd(_ span: Span)
}
