import FeatureKit

/// Joins each of the feature's routes to a view model and its view.
@MainActor
struct AuthenticationCoordinator {
  let loadItems: LoadAuthenticationUseCase

  var routes: [Route] {
    [Route("authentication") { _ in list() }]
  }

  private func list() -> Scene {
    let model = AuthenticationViewModel(loadItems: loadItems)
    return Scene(load: model.load) { locale in
      AuthenticationView(model: model, locale: locale).screen
    }
  }
}
