import FeatureKit

/// Joins each of the feature's routes to a view model and its view.
@MainActor
struct TransfersCoordinator {
  let loadItems: LoadTransfersUseCase

  var routes: [Route] {
    [Route("transfers") { _ in list() }]
  }

  private func list() -> Scene {
    let model = TransfersViewModel(loadItems: loadItems)
    return Scene(load: model.load) { locale in
      TransfersView(model: model, locale: locale).screen
    }
  }
}
