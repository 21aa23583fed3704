import Foundation
import SharedKernel

/// A change to ask of the bank. It gets one idempotency key, and its bytes are stored before they are first sent.
public struct Write<Receipt: Decodable & Sendable>: Sendable {
  let request: StoredRequest
  let label: OperationLabel
  var queueing: (lane: String, lifetime: TimeInterval)?

  /// A write that needs the network. After a restart it is never sent again, only settled.
  /// - Parameter kind: The id of its `OperationKind`.
  public init(
    _ kind: some RawRepresentable<String>, _ method: String, _ path: [String], body: some Encodable = Nothing(),
    label: OperationLabel = OperationLabel()
  ) {
    request = StoredRequest(kind: kind.rawValue, method: method, path: path, body: JSON.encode(body))
    self.label = label
  }

  /// The same write, allowed to wait for the network. Writes of one lane keep their order.
  public func queued(in lane: String, expiresAfter lifetime: TimeInterval = .days(7)) -> Write {
    var write = self
    write.queueing = (lane, lifetime)
    return write
  }
}

struct StoredRequest: SelfRedacting, Codable, Equatable, Sendable {
  let kind: String
  let method: String
  let path: [String]
  let body: Data
}

/// A write that the cache does not show yet. A repository lays it over what the cache holds.
public struct Edit<Body> {
  public let key: String
  public let path: [String]
  public let body: Body
  public let madeAt: Date
  /// Whether the bank has done it, so that only the next sync is missing.
  public let isConfirmed: Bool
}
