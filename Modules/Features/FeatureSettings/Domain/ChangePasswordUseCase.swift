import BankKernel
import DomainSession

struct ChangePasswordUseCase: FormUseCase {
  let repository: any SettingsRepository
  let session: any SessionControlling

  func execute(
    _ draft: SecretChange, given _: Nothing, _ context: InputContext
  ) async throws(InputError) -> Proposal<Nothing, Nothing> {
    let passwords = try draft.validated(minimumLength: PasswordPolicy.shortest)
    guard !session.isEasyToGuess(passwords.new, ownWords: []) else {
      throw FormInput(draft).error(SessionError.easyToGuess, at: \.new)
    }
    let isPasscode = try await mapToFormError { () throws(SessionError) in
      try session.isPasscode(passwords.new)
    }
    guard !isPasscode else {
      throw FormInput(draft).error(SessionError.passwordIsPasscode, at: \.new)
    }
    try await mapToFormError { () throws(SessionError) in
      try await session.notePassword(passwords.new)
    }
    return Proposal(Nothing(), repository.changePassword(from: passwords.old, to: passwords.new))
  }
}
