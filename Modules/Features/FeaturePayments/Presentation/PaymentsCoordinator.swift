import FeatureKit

/// Joins each of the feature's routes to a view model and its view.
@MainActor
struct PaymentsCoordinator {
  let loadItems: LoadPaymentsUseCase

  var routes: [Route] {
    [Route("payments") { _ in list() }]
  }

  private func list() -> Scene {
    let model = PaymentsViewModel(loadItems: loadItems)
    return Scene(load: model.load) { locale in
      PaymentsView(model: model, locale: locale).screen
    }
  }
}
