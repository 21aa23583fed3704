import FeatureKit
import Observation

@MainActor @Observable
final class RewardsViewModel {
  typealias Item = RewardsItem

  private(set) var state: ViewState<[Item], RewardsFailure> = .loading
  private let loadItems: LoadRewardsUseCase

  init(loadItems: LoadRewardsUseCase) {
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
