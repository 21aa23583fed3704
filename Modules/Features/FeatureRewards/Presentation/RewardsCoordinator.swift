import DomainAccount
import DomainRewards
import FeatureKit
import SharedKernel

@MainActor
struct RewardsCoordinator {
  let repository: any RewardsRepository
  let accounts: any AccountProviding

  var routes: [Route] {
    [
      Route("rewards") { _ in
        Scene(
          ActionViewModel(
            repository.balance.combined(with: repository.offers) { ($0, $1) }, submit: repository.activate),
          RewardsView.overview)
      },
      Route("rewards/history") { _ in
        Scene(PagedViewModel(repository.history, under: repository.balance), RewardsView.history)
      },
      Route("rewards/redeem") { _ in
        let source = repository.balance.combined(with: accounts.accounts) { (balance: $0, accounts: $1) }
        let model = FormViewModel(RedeemUseCase(repository: repository), .reviewed, given: source) { source, _ in
          RedemptionDraft(points: String(Redemption.most(of: source.balance)), account: source.accounts.first?.id ?? "")
        }
        return Scene(model, RewardsView.redeem)
      },
    ]
  }

  func tile() -> Scene { Scene(CachedViewModel(repository.balance), RewardsView.points) }
}
