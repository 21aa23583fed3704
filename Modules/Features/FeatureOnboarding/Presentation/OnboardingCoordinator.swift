import BankScreens

struct OnboardingCoordinator: FeatureCoordinator {
  let estimator: any StrengthEstimating
  /// Called for each visit, since a sign-out may have wiped what the last repository read.
  let makeRepository: @MainActor () -> any ApplicationRepository

  func scene(for route: OnboardingRoute) -> Scene {
    switch route {
    case .application:
      Scene(OnboardingViewModel(repository: makeRepository(), estimator: estimator), OnboardingView.application)
    }
  }
}
