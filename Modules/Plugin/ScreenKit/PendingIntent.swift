import Operations
import Primitives

/// What a person can do in the list of pending operations.
public enum PendingIntent {
  case cancel(String)
  case dismiss(String)
  case retry

  @MainActor
  public func submission(to operations: any PendingOperations) -> Submission<Nothing> {
    PendingOperationsUseCase(operations: operations).execute(self)
  }
}
