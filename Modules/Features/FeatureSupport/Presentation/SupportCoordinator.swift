import FeatureKit

/// Joins each of the feature's routes to a view model and its view.
@MainActor
struct SupportCoordinator {
  let loadItems: LoadSupportUseCase

  var routes: [Route] {
    [Route("support") { _ in list() }]
  }

  private func list() -> Scene {
    let model = SupportViewModel(loadItems: loadItems)
    return Scene(load: model.load) { locale in
      SupportView(model: model, locale: locale).screen
    }
  }
}
