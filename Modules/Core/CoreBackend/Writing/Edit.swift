import Foundation

/// A write that the cache does not show yet. A repository applies it on top of what the cache holds.
public struct Edit<Body> {
  /// The write's idempotency key.
  public let key: String
  public let path: [String]
  public let body: Body
  public let madeAt: Date
  /// Whether the bank has carried it out, so that only the next sync is missing.
  public let isConfirmed: Bool

  public init(key: String, path: [String], body: Body, madeAt: Date, isConfirmed: Bool) {
    self.key = key
    self.path = path
    self.body = body
    self.madeAt = madeAt
    self.isConfirmed = isConfirmed
  }
}
