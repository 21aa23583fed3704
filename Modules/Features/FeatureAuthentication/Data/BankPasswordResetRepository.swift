import BankKernel
import CoreBackend

struct BankPasswordResetRepository: PasswordResetRepository {
  let backend: Backend

  func mailCode(to username: String) async throws(ServiceError) {
    let body = API.BeginPasswordResetRequest(username: username)
    let _: Nothing = try await backend.callAnonymously(["password-reset", "request"], body: body)
  }

  func complete(_ reset: PasswordReset) async throws(ServiceError) {
    let body = API.CompletePasswordResetRequest(
      username: reset.username,
      mailCode: reset.mailCode,
      code: reset.code,
      password: reset.password
    )
    let _: Nothing = try await backend.callAnonymously(["password-reset", "completion"], body: body)
  }
}
