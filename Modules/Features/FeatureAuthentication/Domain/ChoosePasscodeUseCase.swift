import BankKernel
import DomainSession

/// Sets the passcode that guards this device's data, after the first sign-in.
@MainActor
struct ChoosePasscodeUseCase {
  let session: any SessionControlling

  func execute(_ draft: SignInDraft) async throws(InputError) {
    let input = FormInput(draft)
    let passcode = try input.secret(\.passcode, atLeast: SessionError.shortestPasscode)
    try await input.mapToFieldError(\.passcode) { () throws(SessionError) in
      try await session.choosePasscode(passcode)
    }
  }
}
