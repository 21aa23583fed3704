import Foundation

/// A value from the device's cache, with its age.
public struct Cached<Value> {
  public let value: Value
  /// When the bank last confirmed it. Nil for a value that does not come from the bank.
  public let fetchedAt: Date?
  /// Whether the bank is known to have changed it since then.
  public var isOutdated: Bool = false

  public init(_ value: Value, fetchedAt: Date? = nil) {
    self.value = value
    self.fetchedAt = fetchedAt
  }
}
