import BankKernel
import DomainSession

struct ChangePasswordUseCase: FormUseCase {
  let repository: any SettingsRepository

  func execute(
    _ draft: SecretChange, given _: Nothing, _ context: InputContext
  ) throws(InputError) -> Proposal<Nothing, Nothing> {
    let passwords = try draft.validated(minimumLength: PasswordPolicy.shortest)
    return Proposal(Nothing(), repository.changePassword(from: passwords.old, to: passwords.new))
  }
}
