import BankScreens
import Observation

@MainActor @Observable
final class ResetViewModel: ViewModel {
  enum Stage {
    case username, newPassword, done
  }

  let form: FormState<ResetDraft> = FormState(ResetDraft())
  private(set) var stage: Stage = .username
  private let repository: any PasswordResetRepository

  init(repository: any PasswordResetRepository) {
    self.repository = repository
  }

  func appear(in host: any ScreenHost) {}

  func requestCode() async {
    await submit(RequestResetCodeUseCase(repository: repository).execute, then: .newPassword)
  }

  func resetPassword() async {
    await submit(ResetPasswordUseCase(repository: repository).execute, then: .done)
  }

  private func submit(_ work: @MainActor (ResetDraft) async throws(InputError) -> Void, then next: Stage) async {
    let success: Void? = await form.attempt(clearing: \.code, \.password, work: work)
    if success != nil { stage = next }
  }
}
