import FeatureKit
import Foundation

@MainActor
struct NotificationsCoordinator {
  let repository: any InboxRepository

  var routes: [Route] {
    [
      Route("notifications") { _ in
        Scene(
          ActionViewModel(repository.items, submit: ReadItemsUseCase(repository: repository).execute),
          NotificationsView.inbox)
      },
      Route("notifications/preferences") { _ in
        let model = ActionViewModel(repository.preferences) { (choice: (AlertPreference, Date)) in
          ToggleAlertUseCase(repository: repository).execute(choice.0, at: choice.1)
        }
        return Scene(model, NotificationsView.preferences)
      },
    ]
  }

  func tile() -> Scene { Scene(CachedViewModel(repository.items), NotificationsView.unread) }
}
