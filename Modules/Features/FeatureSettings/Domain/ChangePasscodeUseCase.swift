import BankKernel
import DomainSession

/// The passcode never leaves the device, so checking it and changing it are one step, and nothing is left to send.
struct ChangePasscodeUseCase: FormUseCase {
  let session: any SessionControlling

  func execute(
    _ draft: SecretChange, given _: Nothing, _ context: InputContext
  ) async throws(InputError) -> Proposal<Nothing, Nothing> {
    let passcodes = try draft.validated(minimumLength: SessionError.shortestPasscode)
    try await FormInput(draft).mapToFieldError(\.current) { () throws(SessionError) in
      try await session.changePasscode(from: passcodes.old, to: passcodes.new)
    }
    return Proposal(Nothing(), .direct(needsNetwork: false) { Nothing() })
  }
}
