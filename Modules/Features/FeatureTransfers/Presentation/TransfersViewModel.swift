import FeatureKit
import Observation

@MainActor @Observable
final class TransfersViewModel {
  typealias Item = TransfersItem

  private(set) var state: ViewState<[Item], TransfersFailure> = .loading
  private let loadItems: LoadTransfersUseCase

  init(loadItems: LoadTransfersUseCase) {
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
