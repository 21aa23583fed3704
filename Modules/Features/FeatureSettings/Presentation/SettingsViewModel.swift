import FeatureKit
import Observation

@MainActor @Observable
final class SettingsViewModel {
  typealias Item = SettingsItem

  private(set) var state: ViewState<[Item], SettingsFailure> = .loading
  private let loadItems: LoadSettingsUseCase

  init(loadItems: LoadSettingsUseCase) {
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
