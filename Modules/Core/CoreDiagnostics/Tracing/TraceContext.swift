/// What a request tells the server about the span that it belongs to.
public struct TraceContext: Equatable, Sendable {
  public let id: SpanID
  /// Whether the app may send the span.
  public let isSampled: Bool

  /// The value of the `traceparent` header.
  public var traceparent: String {
    "00-\(id.trace)-\(id.span)-\(isSampled ? "01" : "00")"
  }
}
