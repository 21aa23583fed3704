import BankKernel
import DomainSession

/// Replaces a weak passcode. It takes the current one, since anyone may be holding the unlocked device.
@MainActor
struct ReplacePasscodeUseCase {
  let session: any SessionControlling

  func execute(_ draft: SignInDraft) async throws(InputError) {
    let input = FormInput(draft)
    let current = try input.knownSecret(\.currentPasscode)
    let passcode = try input.secret(\.passcode, atLeast: SessionError.shortestPasscode)
    do {
      try await session.changePasscode(from: current, to: passcode)
    } catch {
      let isAboutNewPasscode = error == .easyToGuess || error == .passcodeIsPassword
      throw input.error(error, at: isAboutNewPasscode ? \.passcode : \.currentPasscode)
    }
  }
}
