import Operations
import Queries

/// Takes writes, and makes sure that the bank carries out each of them at most once.
@MainActor
public protocol WriteSubmitting {
  /// Gives the write its idempotency key. Nothing is stored or sent until the submission takes its first step.
  func submission<Receipt>(_ write: Write<Receipt>) -> Submission<Receipt>
  /// The writes of one kind that the cache does not show yet, oldest first.
  func edits<Body: Decodable>(ofKind kind: String, as type: Body.Type) -> LiveQuery<[Edit<Body>]>
}
