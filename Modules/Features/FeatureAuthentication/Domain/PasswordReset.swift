import BankKernel

/// A new password, with the two codes that prove whose it is.
struct PasswordReset: Equatable {
  let username: String
  let mailCode: Secret
  /// From the authenticator.
  let code: Secret
  let password: Secret
}
