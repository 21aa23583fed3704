import BankKernel

/// An application for an account. The bank keeps its step, so no device can skip one.
struct Application: SelfRedacting {
  enum Step: String {
    case email, terms, identity, authenticator, approved, referred, declined, unknown
  }

  let step: Step
  let username: String
  let termsVersion: String
  let terms: String
  /// The key to add to an authenticator app, at that step.
  let totpSecret: Secret?
}
