import BankScreens
import DomainAccount

struct RewardsCoordinator: FeatureCoordinator {
  let repository: any RewardsRepository
  let accounts: any AccountProviding

  func scene(for route: RewardsRoute) -> Scene {
    switch route {
    case .overview: overview()
    case .history: history()
    case .redeem: redeem()
    }
  }

  func tile() -> Scene {
    Scene(CachedViewModel(repository.balance), RewardsView.pointsTile)
  }

  private func overview() -> Scene {
    let useCase = ActivateOfferUseCase(repository: repository)
    let query = repository.balance.combined(with: repository.offers, RewardsOverview.init)
    return Scene(ActionViewModel(query, submit: useCase.execute), RewardsView.overview)
  }

  private func history() -> Scene {
    let model = PagedViewModel(repository.history, under: repository.balance)
    return Scene(model, RewardsView.history)
  }

  private func redeem() -> Scene {
    let useCase = RedeemUseCase(repository: repository)
    let source = repository.balance.combined(with: accounts.accounts, RedemptionSource.init)
    let model = FormViewModel(useCase, .reviewed, given: source) { source, _ in
      RedemptionDraft(from: source)
    }
    return Scene(model, RewardsView.redeem)
  }
}
