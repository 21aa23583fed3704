import FeatureKit

/// Joins each of the feature's routes to a view model and its view.
@MainActor
struct InvestmentsCoordinator {
  let loadItems: LoadInvestmentsUseCase

  var routes: [Route] {
    [Route("investments") { _ in list() }]
  }

  private func list() -> Scene {
    let model = InvestmentsViewModel(loadItems: loadItems)
    return Scene(load: model.load) { locale in
      InvestmentsView(model: model, locale: locale).screen
    }
  }
}
