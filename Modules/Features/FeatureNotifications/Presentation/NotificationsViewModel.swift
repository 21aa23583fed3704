import FeatureKit
import Observation

@MainActor @Observable
final class NotificationsViewModel {
  typealias Item = NotificationsItem

  private(set) var state: ViewState<[Item], NotificationsFailure> = .loading
  private let loadItems: LoadNotificationsUseCase

  init(loadItems: LoadNotificationsUseCase) {
    self.loadItems = loadItems
  }

  func load() async {
    do {
      state = ViewState(try await loadItems.execute())
    } catch {
      state = .failed(error)
    }
  }
}
