import BankKernel

/// The fields of the sign-in and unlock screens.
struct SignInDraft: SelfRedacting {
  var username: String = ""
  var password: String = ""
  var staysSignedIn: String = Switch.off.rawValue
  var code: String = ""
  var passcode: String = ""
  /// The weak passcode that `passcode` replaces.
  var currentPasscode: String = ""
}
