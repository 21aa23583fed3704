import BankKernel

/// Asks the bank to mail the code that a password reset needs.
@MainActor
struct RequestResetCodeUseCase {
  let repository: any PasswordResetRepository

  func execute(_ draft: ResetDraft) async throws(InputError) {
    let username = try FormInput(draft).username(\.username)
    try await mapToFormError { () throws(ServiceError) in
      try await repository.mailCode(to: username)
    }
  }
}
