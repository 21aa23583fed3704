import FeatureKit

/// Joins each of the feature's routes to a view model and its view.
@MainActor
struct AccountsCoordinator {
  let loadItems: LoadAccountsUseCase

  var routes: [Route] {
    [Route("accounts") { _ in list() }]
  }

  private func list() -> Scene {
    let model = AccountsViewModel(loadItems: loadItems)
    return Scene(load: model.load) { locale in
      AccountsView(model: model, locale: locale).screen
    }
  }
}
