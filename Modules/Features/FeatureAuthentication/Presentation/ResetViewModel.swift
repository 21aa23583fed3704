import FeatureKit
import Observation
import SharedKernel

@MainActor @Observable
final class ResetViewModel: ViewModel {
  let form: FormState<ResetDraft> = FormState(ResetDraft())
  private(set) var step: ResetPasswordUseCase.Step = .request
  private let reset: ResetPasswordUseCase

  init(_ reset: ResetPasswordUseCase) { self.reset = reset }

  func appear(in host: any ScreenHost) {}

  func take(_ step: ResetPasswordUseCase.Step) async {
    let next = await form.attempt(clearing: \.code, \.password) { [reset] (draft) throws(InputError) in
      try await reset.execute(step, draft)
    }
    self.step = next ?? self.step
  }
}
