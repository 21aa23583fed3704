import BankKernel
import DomainSession

@MainActor
struct BeginBrowserSignInUseCase {
  let session: any SessionControlling

  /// Returns the URL for the customer to open.
  /// - Parameter closingMessage: What the browser shows after it has come back.
  func execute(closingMessage: String) async throws(InputError) -> String {
    try await mapToFormError { () throws(SessionError) in
      try await session.beginBrowserSignIn(closingMessage: closingMessage)
    }
  }
}
