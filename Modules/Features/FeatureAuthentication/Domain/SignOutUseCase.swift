import BankKernel
import DomainSession

/// Signs out. No pending operation is lost unless the customer chose that.
@MainActor
struct SignOutUseCase {
  /// What happens to the operations that have not ended.
  enum Choice {
    case send, keep, discard
  }

  let session: any SessionControlling
  let operations: any PendingOperations

  /// Returns whether the bank confirmed that the session is revoked.
  func execute(_ choice: Choice) async throws(ServiceError) -> Bool {
    if choice == .send {
      try await sendPendingOperations()
    }
    do {
      return try await session.signOut(keepingOperations: choice == .keep)
    } catch .service(let cause) {
      throw cause
    } catch {
      throw .storageUnavailable
    }
  }

  /// Throws unless every operation that was waiting has succeeded, since signing out would hide a failure.
  private func sendPendingOperations() async throws(ServiceError) {
    let waitingIDs = try listedOperations().filter { !$0.state.hasEnded }.map(\.id)
    guard !waitingIDs.isEmpty else { return }
    try await operations.sendNow()

    let listed = try listedOperations()
    if let unconfirmed = listed.first(where: { !$0.state.hasEnded }) { throw unconfirmed.lastRefusal ?? .offline }
    for operation in listed where waitingIDs.contains(operation.id) {
      if case .failed(let error) = operation.state { throw error }
    }
  }

  private func listedOperations() throws(ServiceError) -> [PendingOperation] {
    try operations.unfinished.read()?.value ?? []
  }
}
