import FeatureKit
import Observation

@MainActor @Observable
final class CardsViewModel {
  typealias Item = CardsItem

  private(set) var state: ViewState<[Item], CardsFailure> = .loading
  private let loadItems: LoadCardsUseCase

  init(loadItems: LoadCardsUseCase) {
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
