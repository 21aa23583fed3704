import FeatureKit
import Observation

@MainActor @Observable
final class SupportViewModel {
  typealias Item = SupportItem

  private(set) var state: ViewState<[Item], SupportFailure> = .loading
  private let loadItems: LoadSupportUseCase

  init(loadItems: LoadSupportUseCase) {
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
