import BankKernel
import DomainSession

/// Waits for the browser to come back, and completes the sign-in.
@MainActor
struct FinishBrowserSignInUseCase {
  let session: any SessionControlling

  func execute() async throws(InputError) {
    try await mapToFormError(session.finishBrowserSignIn)
  }
}
