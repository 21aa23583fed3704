import BankKernel

/// Proves that a new address is the customer's, with the code that the bank mailed to it.
struct ConfirmEmailUseCase: FormUseCase {
  let repository: any SettingsRepository

  func execute(
    _ typedCode: String, given profile: Profile, _ context: InputContext
  ) throws(InputError) -> Proposal<Profile, Nothing> {
    let code = try FormInput(typedCode).digits(\.self, count: 6)
    return Proposal(profile, repository.confirmEmail(code: code))
  }
}
