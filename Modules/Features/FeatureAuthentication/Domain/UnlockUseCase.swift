import BankKernel
import DomainSession

@MainActor
struct UnlockUseCase {
  let session: any SessionControlling

  func execute(_ draft: SignInDraft) async throws(InputError) {
    let input = FormInput(draft)
    // An empty field is refused here, so that it does not use up an attempt.
    let passcode = try input.knownSecret(\.passcode)
    try await input.mapToFieldError(\.passcode) { () throws(SessionError) in
      try await session.unlock(passcode: passcode)
    }
  }
}
