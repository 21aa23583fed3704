import CoreBackend
import SharedKernel

struct BankPasswordResetRepository: PasswordResetRepository {
  let backend: Backend

  func mailCode(to username: String) async throws(ServiceError) {
    let _: Nothing = try await backend.callAnonymously(["password-reset", "request"], body: ["username": username])
  }

  func complete(_ reset: PasswordReset) async throws(ServiceError) {
    let _: Nothing = try await backend.callAnonymously(["password-reset", "completion"], body: reset)
  }
}
