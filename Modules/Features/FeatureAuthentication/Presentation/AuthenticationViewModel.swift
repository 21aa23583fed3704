import FeatureKit
import Observation

@MainActor @Observable
final class AuthenticationViewModel {
  typealias Item = AuthenticationItem

  private(set) var state: ViewState<[Item], AuthenticationFailure> = .loading
  private let loadItems: LoadAuthenticationUseCase

  init(loadItems: LoadAuthenticationUseCase) {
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
