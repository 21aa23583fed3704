import BankKernel

/// The fields of the password reset screen.
struct ResetDraft: SelfRedacting {
  var username: String = ""
  var mailCode: String = ""
  var code: String = ""
  var password: String = ""
}
