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

  public private(set) var request: WriteRequest
  public let label: OperationLabel
  /// False if the body threw while it was encoded. Such a write fails, and is never stored or sent.
  let hasEncodedBody: Bool
  /// Nil if the write needs the network now.
  public private(set) var queueing: Queueing?
  /// Whether it is sent until the bank has it. See `persistent()`.
  public private(set) var isPersistent: Bool = false

  /// The feeds to sync afterwards, at a bank that does not name them. If it is nil, all are synced.
  public private(set) var changedFeeds: Set<String>?
  /// What it overwrites. By default that is its path, unless it is a POST.
  public private(set) var object: String?
  /// What the customer asked for, if neither the request nor the label says it the same way each time.
  public private(set) var intent: [String]?
  /// What the list of pending operations calls its success.
  public private(set) var completion: PendingOperation.Completion = .carriedOut

  /// A write that needs the network. After a restart the app never sends it again unasked.
  /// - Parameter kind: The id of its `OperationKind`.
  public init(
    _ kind: some RawRepresentable<String>,
    _ method: String,
    _ path: [String],
    body: some Encodable = Nothing(),
    label: OperationLabel = OperationLabel()
  ) {
    let json = try? JSON.encode(body)
    hasEncodedBody = json != nil
    self.label = label
    request = WriteRequest(
      kind: kind.rawValue,
      method: method,
      path: path,
      body: json ?? Data()
    )
    object = request.defaultObject
  }

  /// The same write, allowed to wait for the network. Writes of one lane keep their order.
  public func queued(in lane: String, expiresAfter lifetime: TimeInterval = .days(7)) -> Write {
    var write = self
    write.queueing = Queueing(lane: lane, lifetime: lifetime)
    return write
  }

  /// The same write, queued and sent again until the bank has it, as the withdrawal of a consent is.
  ///
  /// It never expires, cannot be cancelled, and outlives a sign-out. So it must be safe to carry out twice, and hold
  /// nothing personal. If it cannot be stored, its outcome is that failure, and it lasts only while the app runs.
  public func persistent() -> Write {
    var write = queued(in: object ?? request.kind, expiresAfter: .infinity)
    write.isPersistent = true
    return write
  }

  /// The same write, declaring the names of the feeds that it changes. The children of a changed item follow by
  /// themselves, so a payment names the accounts and not their histories.
  public func changing(_ feeds: String...) -> Write {
    var write = self
    write.changedFeeds = (changedFeeds ?? []).union(feeds)
    return write
  }

  /// The same write, sent only once every earlier write to this object is closed. Writes that undo each other from
  /// different paths, such as `cards/1/lock` and `cards/1/unlock`, need it.
  public func overwriting(_ object: String) -> Write {
    var write = self
    write.object = object
    return write
  }

  /// The same write, which fails with `ServiceError.conflict` unless the object still has this version.
  /// - Parameter version: Nil if the bank gave none.
  public func ifMatch(_ version: EntityTag?) -> Write {
    var write = self
    write.request.ifMatch = version?.headerValue
    return write
  }

  /// The same write, whose success is not listed as done, such as a payment for a later day.
  public func ending(as completion: PendingOperation.Completion) -> Write {
    var write = self
    write.completion = completion
    return write
  }

  /// The same write, identified by what the customer asked for. Two writes of one kind with the same parts count as
  /// duplicates, even if each has its own quote and price.
  public func intending(_ parts: String...) -> Write {
    var write = self
    write.intent = parts
    return write
  }
}
