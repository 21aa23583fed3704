import BankKernel

/// What the applicant sends at a step.
enum Answer: Equatable {
  case registration(username: String, email: String)
  /// Changes nothing, and asks where the application stands.
  case status
  /// Asks for the mailed code again.
  case newMail
  case mailCode(Secret)
  case terms(version: String)
  case identity(Identity)
  case authenticator(Secret)
}
