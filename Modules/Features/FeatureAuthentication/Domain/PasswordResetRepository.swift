import BankKernel

@MainActor
protocol PasswordResetRepository: Sendable {
  /// Succeeds whether or not there is such a customer.
  func mailCode(to username: String) async throws(ServiceError)
  func complete(_ reset: PasswordReset) async throws(ServiceError)
}
