import BankKernel
import DomainSession

/// The passcode never leaves the device, so checking it and changing it are one step, and nothing is left to send.
struct ChangePasscodeUseCase: FormUseCase {
  let session: any SessionControlling

  func execute(
    _ draft: SecretChange, given _: Nothing, _ context: InputContext
  ) async throws(InputError) -> Proposal<Nothing, Nothing> {
    let passcodes = try draft.validated(minimumLength: SessionError.shortestPasscode)
    do {
      try await session.changePasscode(from: passcodes.old, to: passcodes.new)
    } catch {
      let isAboutNewPasscode = error == .easyToGuess || error == .passcodeIsPassword
      throw FormInput(draft).error(error, at: isAboutNewPasscode ? \.new : \.current)
    }
    return Proposal(Nothing(), .direct(needsNetwork: false) { Nothing() })
  }
}
