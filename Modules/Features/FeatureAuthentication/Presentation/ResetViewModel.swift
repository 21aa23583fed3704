import BankScreens
import DomainSession
import Observation

@MainActor @Observable
final class ResetViewModel: ViewModel {
  enum Stage {
    case username, newPassword, done
  }

  let form: FormState<ResetDraft> = FormState(ResetDraft())
  private(set) var stage: Stage = .username
  private let repository: any PasswordResetRepository
  private let session: any SessionControlling

  init(repository: any PasswordResetRepository, session: any SessionControlling) {
    self.repository = repository
    self.session = session
  }

  func appear(in host: any ScreenHost) {}

  func requestCode() async {
    await submit(RequestResetCodeUseCase(repository: repository).execute, then: .newPassword)
  }

  func resetPassword() async {
    let useCase = ResetPasswordUseCase(repository: repository, session: session)
    await submit(useCase.execute, then: .done)
  }

  private func submit(_ work: @MainActor (ResetDraft) async throws(InputError) -> Void, then next: Stage) async {
    let success: Void? = await form.attempt(clearing: \.code, \.password, work: work)
    if success != nil { stage = next }
  }
}
