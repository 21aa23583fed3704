import BankKernel
import DomainSession

/// The first half of a sign-in. `VerifyCodeUseCase` is the second.
@MainActor
struct SignInWithPasswordUseCase {
  let session: any SessionControlling

  func execute(_ draft: SignInDraft) async throws(InputError) {
    let input = FormInput(draft)
    let username = try input.username(\.username)
    let password = try input.knownSecret(\.password)
    let staysSignedIn = Switch(rawValue: draft.staysSignedIn) == .on
    // The bank does not say which of the two is wrong, so its error belongs to no field.
    try await mapToFormError { () throws(SessionError) in
      try await session.signIn(username: username, password: password, staysSignedIn: staysSignedIn)
    }
  }
}
