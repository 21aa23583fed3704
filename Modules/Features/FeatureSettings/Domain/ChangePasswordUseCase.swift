import DomainSession
import SharedKernel

struct ChangePasswordUseCase: FormUseCase {
  let repository: any SettingsRepository

  func execute(_ draft: SecretChange, given _: Nothing, _ context: InputContext) throws(InputError) -> Proposal<
    Nothing, Nothing
  > {
    let (old, new) = try draft.checked(atLeast: PasswordPolicy.shortest)
    return Proposal(Nothing(), repository.changePassword(from: old, to: new))
  }
}
