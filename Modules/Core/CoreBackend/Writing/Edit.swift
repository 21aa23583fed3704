import Foundation
import Primitives

/// A write that the cache does not show yet. A repository applies it on top of what the cache holds.
public struct Edit<Body> {
  /// The write's idempotency key.
  public let key: String
  public let path: [String]
  public let body: Body
  public let madeAt: Date
  /// Whether the bank has carried it out, so that only the next sync is missing.
  public let isConfirmed: Bool
  /// The version that it names in `If-Match`. A further edit that is made on top of it must name the same.
  public let version: EntityTag?

  public init(key: String, path: [String], body: Body, madeAt: Date, isConfirmed: Bool, version: EntityTag? = nil) {
    self.key = key
    self.path = path
    self.body = body
    self.madeAt = madeAt
    self.isConfirmed = isConfirmed
    self.version = version
  }
}
