import Operations
import Primitives
import Queries
import ServiceErrors

/// Cancels, dismisses or sends pending operations.
///
/// An operation can end between the drawing of its button and the press, so each is looked up again first.
@MainActor
public struct PendingOperationsUseCase {
  private let operations: any PendingOperations

  public init(operations: any PendingOperations) {
    self.operations = operations
  }

  public func execute(_ intent: PendingIntent) -> Submission<Nothing> {
    .direct(needsNetwork: false) { () throws(ServiceError) in
      switch intent {
      case .cancel(let id):
        if try listed(id)?.isOpen == true { try await operations.cancel(id) }
      case .dismiss(let id):
        if try listed(id)?.isOpen == false { try operations.dismiss(id) }
      case .retry:
        try await operations.sendNow()
      }
      return Nothing()
    }
  }

  private func listed(_ id: String) throws(ServiceError) -> PendingOperation? {
    try operations.pending.read()?.value.first { $0.id == id }
  }
}
