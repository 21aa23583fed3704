import Foundation

/// One timed piece of the app's work, once it has ended. It has no place for a URL, a message or anything typed.
public struct Span: Equatable, Sendable {
  public let id: SpanID
  public let flow: Flow
  public let start: Date
  public let end: Date
  public let outcome: SpanOutcome
  /// How many requests carried its id, retries included.
  public let requestCount: Int
}
