import Foundation
import Operations
import Primitives

/// A change to ask of the bank. It gets one idempotency key, and its bytes are stored before they are first sent.
public struct Write<Receipt: Decodable & Sendable>: Sendable {
  /// How a write waits for the network.
  public struct Queueing: Equatable, Sendable {
    /// Writes that share a lane are sent in the order in which they were made.
    public let lane: String
    /// How long the write may wait before it fails as expired.
    public let lifetime: TimeInterval
  }

  public let request: WriteRequest
  public let label: OperationLabel
  /// Nil if the write needs the network now.
  public private(set) var queueing: Queueing?

  /// A write that needs the network. After a restart the app asks how it ended, and never sends it again.
  /// - Parameter kind: The id of its `OperationKind`.
  public init(
    _ kind: some RawRepresentable<String>,
    _ method: String,
    _ path: [String],
    body: some Encodable = Nothing(),
    label: OperationLabel = OperationLabel()
  ) {
    self.label = label
    request = WriteRequest(
      kind: kind.rawValue,
      method: method,
      path: path,
      body: JSON.encode(body)
    )
  }

  /// The same write, allowed to wait for the network. Writes of one lane keep their order.
  public func queued(in lane: String, expiresAfter lifetime: TimeInterval = .days(7)) -> Write {
    var write = self
    write.queueing = Queueing(lane: lane, lifetime: lifetime)
    return write
  }
}
