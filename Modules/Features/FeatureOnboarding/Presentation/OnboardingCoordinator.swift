import FeatureKit

/// Joins each of the feature's routes to a view model and its view.
@MainActor
struct OnboardingCoordinator {
  let loadItems: LoadOnboardingUseCase

  var routes: [Route] {
    [Route("onboarding") { _ in list() }]
  }

  private func list() -> Scene {
    let model = OnboardingViewModel(loadItems: loadItems)
    return Scene(load: model.load) { locale in
      OnboardingView(model: model, locale: locale).screen
    }
  }
}
