import FeatureKit
import Observation

@MainActor @Observable
final class LoansViewModel {
  typealias Item = LoansItem

  private(set) var state: ViewState<[Item], LoansFailure> = .loading
  private let loadItems: LoadLoansUseCase

  init(loadItems: LoadLoansUseCase) {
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
