import FeatureKit
import Observation

@MainActor @Observable
final class InvestmentsViewModel {
  typealias Item = InvestmentsItem

  private(set) var state: ViewState<[Item], InvestmentsFailure> = .loading
  private let loadItems: LoadInvestmentsUseCase

  init(loadItems: LoadInvestmentsUseCase) {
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
