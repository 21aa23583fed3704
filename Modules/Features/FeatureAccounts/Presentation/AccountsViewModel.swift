import FeatureKit
import Observation

@MainActor @Observable
final class AccountsViewModel {
  typealias Item = AccountsItem

  private(set) var state: ViewState<[Item], AccountsFailure> = .loading
  private let loadItems: LoadAccountsUseCase

  init(loadItems: LoadAccountsUseCase) {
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
