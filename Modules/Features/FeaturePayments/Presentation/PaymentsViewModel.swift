import FeatureKit
import Observation

@MainActor @Observable
final class PaymentsViewModel {
  typealias Item = PaymentsItem

  private(set) var state: ViewState<[Item], PaymentsFailure> = .loading
  private let loadItems: LoadPaymentsUseCase

  init(loadItems: LoadPaymentsUseCase) {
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
