import Synchronization

/// A value that is worked out when it is first asked for. Other threads that ask meanwhile wait for it.
final class Memo<Value: Sendable>: Sendable {
  private let stored: Mutex<Value?> = Mutex(nil)

  var isKnown: Bool { stored.withLock { $0 != nil } }

  func value(_ make: () -> Value) -> Value {
    stored.withLock { stored in
      let value = stored ?? make()
      stored = value
      return value
    }
  }
}

/// For each key, a value that is worked out when it is first asked for.
final class MemoTable<Key: Hashable & Sendable, Value: Sendable>: Sendable {
  private let stored: Mutex<[Key: Value]> = Mutex([:])

  subscript(key: Key) -> Value? { stored.withLock { $0[key] } }

  func value(for key: Key, _ make: () -> Value) -> Value {
    if let known = self[key] { return known }
    let value = make()
    stored.withLock { $0[key] = value }
    return value
  }
}
