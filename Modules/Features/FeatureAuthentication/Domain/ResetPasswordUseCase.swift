import DomainSession
import SharedKernel

struct ResetDraft: SelfRedacting {
  var username: String = ""
  var mailCode: String = ""
  var code: String = ""
  var password: String = ""
}

struct PasswordReset: Encodable {
  let username: String
  let mailCode: Secret
  let code: Secret
  let password: Secret
}

@MainActor
protocol PasswordResetRepository: Sendable {
  func mailCode(to username: String) async throws(ServiceError)
  func complete(_ reset: PasswordReset) async throws(ServiceError)
}

/// A new password takes both a mailed code and the authenticator.
@MainActor
struct ResetPasswordUseCase {
  enum Step {
    case request, complete, done
  }

  let repository: any PasswordResetRepository

  /// Returns the next step.
  func execute(_ step: Step, _ draft: ResetDraft) async throws(InputError) -> Step {
    let username = try Input.text(draft.username.normalizedForInput, at: "username", limit: 64)
    guard step == .complete else {
      try await asking { () throws(ServiceError) in try await repository.mailCode(to: username) }
      return .complete
    }
    let reset = PasswordReset(
      username: username, mailCode: try Input.digits(draft.mailCode, count: 6, at: "mail-code"),
      code: try Input.digits(draft.code, count: 6, at: "code"),
      password: try Input.secret(draft.password, atLeast: PasswordPolicy.shortest, at: "password"))
    try await asking { () throws(ServiceError) in try await repository.complete(reset) }
    return .done
  }
}
