import FeatureKit
import Observation

@MainActor @Observable
final class OnboardingViewModel {
  typealias Item = OnboardingItem

  private(set) var state: ViewState<[Item], OnboardingFailure> = .loading
  private let loadItems: LoadOnboardingUseCase

  init(loadItems: LoadOnboardingUseCase) {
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
