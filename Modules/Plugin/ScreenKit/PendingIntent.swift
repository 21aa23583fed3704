import Operations
import Primitives
import Queries
import ServiceErrors

/// What a person can do in the list of pending operations.
public enum PendingIntent {
  case cancel(String)
  case dismiss(String)
  case retry

  @MainActor
  public func submission(to operations: any PendingOperations) -> Submission<Nothing> {
    .direct(needsNetwork: false) { () throws(ServiceError) in
      switch self {
      case .cancel(let id): try await operations.cancel(id)
      case .dismiss(let id): try operations.dismiss(id)
      case .retry: _ = await operations.pending.refresh(.now)
      }
      return Nothing()
    }
  }
}
