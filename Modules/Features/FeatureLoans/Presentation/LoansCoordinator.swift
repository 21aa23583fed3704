import FeatureKit

/// Joins each of the feature's routes to a view model and its view.
@MainActor
struct LoansCoordinator {
  let loadItems: LoadLoansUseCase

  var routes: [Route] {
    [Route("loans") { _ in list() }]
  }

  private func list() -> Scene {
    let model = LoansViewModel(loadItems: loadItems)
    return Scene(load: model.load) { locale in
      LoansView(model: model, locale: locale).screen
    }
  }
}
