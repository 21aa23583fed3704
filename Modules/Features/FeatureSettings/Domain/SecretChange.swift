import BankKernel

/// The draft of a change of password or passcode.
struct SecretChange: SelfRedacting {
  var current: String = ""
  var new: String = ""

  func validated(minimumLength: Int) throws(InputError) -> (old: Secret, new: Secret) {
    let input = FormInput(self)
    let old = try input.knownSecret(\.current)
    let new = try input.secret(\.new, atLeast: minimumLength)
    guard old != new else { throw input.error(SettingsProblem.unchanged, at: \.new) }
    return (old, new)
  }
}
