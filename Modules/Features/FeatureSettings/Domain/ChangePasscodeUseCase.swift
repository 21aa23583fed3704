import DomainSession
import SharedKernel

/// The passcode never leaves the device, so checking it and changing it are one step, and nothing is left to send.
struct ChangePasscodeUseCase: FormUseCase {
  let session: any SessionControlling

  func execute(_ draft: SecretChange, given _: Nothing, _ context: InputContext) async throws(InputError) -> Proposal<
    Nothing, Nothing
  > {
    let (old, new) = try draft.checked(atLeast: SessionError.shortestPasscode)
    try await asking(at: "current") { () throws(SessionError) in try await session.changePasscode(from: old, to: new) }
    return Proposal(Nothing(), .direct(needsNetwork: false) { Nothing() })
  }
}
