import Primitives

/// The two random ids of a W3C trace context, in lower-case hex.
public struct SpanID: Hashable, Sendable {
  public let trace: String
  public let span: String

  init(entropy: any Entropy) {
    trace = entropy.bytes(16).hex
    span = entropy.bytes(8).hex
  }
}
