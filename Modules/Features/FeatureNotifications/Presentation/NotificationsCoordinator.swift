import FeatureKit

/// Joins each of the feature's routes to a view model and its view.
@MainActor
struct NotificationsCoordinator {
  let loadItems: LoadNotificationsUseCase

  var routes: [Route] {
    [Route("notifications") { _ in list() }]
  }

  private func list() -> Scene {
    let model = NotificationsViewModel(loadItems: loadItems)
    return Scene(load: model.load) { locale in
      NotificationsView(model: model, locale: locale).screen
    }
  }
}
