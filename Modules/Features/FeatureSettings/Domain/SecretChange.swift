import SharedKernel

/// A password or a passcode, before and after.
struct SecretChange: SelfRedacting {
  var current: String = ""
  var new: String = ""

  func checked(atLeast shortest: Int) throws(InputError) -> (old: Secret, new: Secret) {
    let secrets = (
      old: try Input.knownSecret(current, at: "current"), new: try Input.secret(new, atLeast: shortest, at: "new")
    )
    guard secrets.old != secrets.new else { throw InputError(SettingsProblem.unchanged, at: "new") }
    return secrets
  }
}
