import Foundation

/// A value from the device's cache, with its age.
public struct Cached<Value> {
  public let value: Value
  /// When the bank last confirmed it. Nil for a value that does not come from the bank.
  public let fetchedAt: Date?

  public init(_ value: Value, fetchedAt: Date? = nil) {
    self.value = value
    self.fetchedAt = fetchedAt
  }
}
