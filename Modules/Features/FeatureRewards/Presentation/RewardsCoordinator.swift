import FeatureKit

/// Joins each of the feature's routes to a view model and its view.
@MainActor
struct RewardsCoordinator {
  let loadItems: LoadRewardsUseCase

  var routes: [Route] {
    [Route("rewards") { _ in list() }]
  }

  private func list() -> Scene {
    let model = RewardsViewModel(loadItems: loadItems)
    return Scene(load: model.load) { locale in
      RewardsView(model: model, locale: locale).screen
    }
  }
}
