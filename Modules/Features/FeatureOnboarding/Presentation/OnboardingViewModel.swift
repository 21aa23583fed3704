import FeatureKit
import Observation
import SharedKernel

@MainActor @Observable
final class OnboardingViewModel: ViewModel {
  /// It keeps the password while the screen lives, since each step carries it.
  private(set) var form: FormState<ApplicationDraft> = FormState(ApplicationDraft())
  private(set) var application: Application?
  private let repository: any ApplicationRepository
  @ObservationIgnored private weak var host: (any ScreenHost)?

  init(repository: any ApplicationRepository) { self.repository = repository }

  var isResuming: Bool { application == nil && repository.hasBegun }

  func appear(in host: any ScreenHost) { self.host = host }

  func advance(resending: Bool = false) async {
    guard let context = host?.input else { return }
    let (advance, current) = (AdvanceApplicationUseCase(repository: repository), application)
    let next = await form.attempt(clearing: \.code) { (draft) throws(InputError) in
      try await advance.execute(draft, at: current, resending: resending, context)
    }
    application = next ?? application
  }

  func startOver() async {
    let done: Void? = await form.attempt { [repository] (_) throws(InputError) in try checking(nil, repository.forget) }
    if done != nil { (application, form) = (nil, FormState(ApplicationDraft())) }
  }

  func signIn() async {
    await startOver()
    host?.go(to: .signIn)
  }
}
