import BankKernel
import DomainSession

extension SessionControlling {
  /// Runs one step of a sign-in. Its failure becomes an error about the whole form, with the exact cause.
  func signInStep<Value>(_ work: @MainActor () async throws(SessionError) -> Value) async throws(InputError) -> Value {
    do {
      return try await work()
    } catch {
      throw signInProblem.map { InputError($0) } ?? InputError(error)
    }
  }
}
