import FeatureKit

/// Joins each of the feature's routes to a view model and its view.
@MainActor
struct SettingsCoordinator {
  let loadItems: LoadSettingsUseCase

  var routes: [Route] {
    [Route("settings") { _ in list() }]
  }

  private func list() -> Scene {
    let model = SettingsViewModel(loadItems: loadItems)
    return Scene(load: model.load) { locale in
      SettingsView(model: model, locale: locale).screen
    }
  }
}
