import CorePlatform
import Primitives
import ServiceErrors
import SessionModel

extension Session {
  /// Returns whether the provider confirmed that it has revoked the session.
  /// - Parameter keepingOperations: Keeps the outbox and its key for the same customer's next sign-in.
  @discardableResult
  public func signOut(keepingOperations: Bool) async throws(SessionError) -> Bool {
    _ = await refreshTask?.value
    let refreshToken = record?.refreshToken
    record?.refreshToken = nil
    // Nothing more is sent or shown from here on, however long the provider takes.
    lock(because: .requested)
    var isRevoked = false
    if let refreshToken {
      isRevoked = await provider.revoke(refreshToken)
    }

    // Locking again moves to the state that fits what is left on disk.
    defer { lock(because: .requested) }
    do {
      try storage.wipe(keepingOutbox: keepingOperations)
      // The key goes last, so a crash halfway leaves no data that cannot be opened.
      if !keepingOperations { try vault.erase() }
    } catch {
      throw .service(error)
    }
    // A vault that is left still holds the customer's id, so the sign-out must not look complete.
    let isComplete = keepingOperations || vault.condition == .absent
    guard isComplete else { throw .service(.storageUnavailable) }
    return isRevoked
  }
}
