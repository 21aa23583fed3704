import BankKernel
import DomainSession

/// Sets a new password. It takes both the mailed code and the authenticator's.
@MainActor
struct ResetPasswordUseCase {
  let repository: any PasswordResetRepository
  let session: any SessionControlling

  func execute(_ draft: ResetDraft) async throws(InputError) {
    let input = FormInput(draft)
    let reset = PasswordReset(
      username: try input.username(\.username),
      mailCode: try input.digits(\.mailCode, count: 6),
      code: try input.digits(\.code, count: 6),
      password: try input.secret(\.password, atLeast: PasswordPolicy.shortest)
    )
    guard !session.isEasyToGuess(reset.password, ownWords: [reset.username]) else {
      throw input.error(SessionError.easyToGuess, at: \.password)
    }
    let isPasscode = try await mapToFormError { () throws(SessionError) in
      try session.isPasscode(reset.password)
    }
    guard !isPasscode else {
      throw input.error(SessionError.passwordIsPasscode, at: \.password)
    }
    try await mapToFormError { () throws(ServiceError) in
      try await repository.complete(reset)
    }
  }
}
