import Foundation

/// A value from the device's cache, with its age.
public struct Cached<Value> {
  public let value: Value
  /// When the bank last confirmed it. Nil for a value that does not come from the bank.
  public let fetchedAt: Date?
  /// Whether the bank is known to have changed it since then.
  public let isOutdated: Bool
  /// Whether a write of unknown outcome may have changed it, or still may. No fetch can rule that out.
  public let isInDoubt: Bool

  public init(_ value: Value, fetchedAt: Date? = nil, isOutdated: Bool = false, isInDoubt: Bool = false) {
    self.value = value
    self.fetchedAt = fetchedAt
    self.isOutdated = isOutdated
    self.isInDoubt = isInDoubt
  }
}
