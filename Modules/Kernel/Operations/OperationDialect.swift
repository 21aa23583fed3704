import Foundation

/// How a bank's servers end a write.
public enum OperationDialect: Equatable, Sendable {
  /// The bank stores each result under its key, and has a call that returns it, or voids a key that it has not seen.
  case settle
  /// The bank only honours `Idempotency-Key`, and forgets a key this long after it first got it.
  case replay(keyLifetime: TimeInterval)
}
