import BankKernel

/// Asks the bank to mail a new code.
@MainActor
struct ResendMailUseCase {
  let repository: any ApplicationRepository

  func execute(_ draft: ApplicationDraft) async throws(InputError) -> Application {
    let password = try FormInput(draft).knownSecret(\.password)
    return try await mapToFormError { () throws(ServiceError) in
      try await repository.send(.newMail, password: password)
    }
  }
}
