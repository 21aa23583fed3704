import Queries
import ServiceErrors

/// A small value that is kept on the device and can be read before unlocking.
/// It is not encrypted, so it must hold nothing personal.
@MainActor
public protocol StoredValue<Value>: AnyObject, Sendable {
  associatedtype Value

  /// Observable. Nil if nothing is stored.
  var value: Value? { get }
  /// Signals after each save.
  var query: LiveQuery<Value?> { get }
  /// Saving nil removes the value.
  func save(_ value: Value?) throws(ServiceError)
}

/// A place that keeps values by file name. A feature lists its names in `files`, so that sign-out wipes them.
public protocol ValueStorage: Sendable {
  @MainActor
  func storedValue<Value: Codable>(named name: String) -> any StoredValue<Value>
}
