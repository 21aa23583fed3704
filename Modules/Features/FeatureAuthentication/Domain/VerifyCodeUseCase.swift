import BankKernel
import DomainSession

/// Completes a sign-in with the authenticator's code.
@MainActor
struct VerifyCodeUseCase {
  let session: any SessionControlling

  func execute(_ draft: SignInDraft) async throws(InputError) {
    let input = FormInput(draft)
    let code = try input.digits(\.code, count: 6)
    do {
      try await session.verify(code: code)
    } catch .signIn(let problem) {
      // A problem with the provider or its token is no fault of the typed code.
      throw InputError(SessionError.signIn(problem))
    } catch {
      throw input.error(error, at: \.code)
    }
  }
}
