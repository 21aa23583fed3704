import DomainSession
import SharedKernel

/// Signs out. No operation is lost unless the person chose that.
@MainActor
struct SignOutUseCase {
  /// What becomes of operations that have not ended.
  enum Choice {
    case send, keep, discard
  }

  let session: any SessionControlling
  let operations: any PendingOperations

  /// Returns whether the bank confirmed that the session is revoked.
  func execute(_ choice: Choice) async throws(ServiceError) -> Bool {
    if choice == .send {
      let before = try unsettled()
      if !before.isEmpty { _ = await operations.pending.refresh(.now) }
      guard try unsettled().isEmpty else { throw .offline }
      // A wipe would hide that one of them was refused.
      for operation in try operations.pending.read()?.value ?? [] where before.contains(operation.id) {
        if case .failed(let error) = operation.state { throw error }
      }
    }
    do { return try await session.signOut(keepingOperations: choice == .keep) } catch {
      throw if case .service(let cause) = error { cause } else { ServiceError.storageUnavailable }
    }
  }

  private func unsettled() throws(ServiceError) -> [String] {
    try operations.pending.read()?.value.filter { !$0.state.hasEnded }.map(\.id) ?? []
  }
}
