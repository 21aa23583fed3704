import FeatureKit

@MainActor
struct OnboardingCoordinator {
  /// Made for each visit, since a sign-out may have wiped what the last one kept.
  let makeRepository: @MainActor () -> any ApplicationRepository

  var routes: [Route] {
    [
      Route("onboarding", needsSession: false) { _ in
        Scene(OnboardingViewModel(repository: makeRepository()), OnboardingView.application)
      }
    ]
  }
}
