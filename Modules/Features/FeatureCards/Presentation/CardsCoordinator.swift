import FeatureKit

/// Joins each of the feature's routes to a view model and its view.
@MainActor
struct CardsCoordinator {
  let loadItems: LoadCardsUseCase

  var routes: [Route] {
    [Route("cards") { _ in list() }]
  }

  private func list() -> Scene {
    let model = CardsViewModel(loadItems: loadItems)
    return Scene(load: model.load) { locale in
      CardsView(model: model, locale: locale).screen
    }
  }
}
