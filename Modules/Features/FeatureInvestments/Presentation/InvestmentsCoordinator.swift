import DomainAccount
import FeatureKit
import SharedKernel

@MainActor
struct InvestmentsCoordinator {
  let repository: any InvestmentRepository
  let accounts: any AccountProviding

  var routes: [Route] {
    [
      Route("investments") { _ in Scene(CachedViewModel(repository.positions), InvestmentsView.portfolio) },
      Route("investments/orders") { _ in Scene(CachedViewModel(repository.orders), TradeView.orders) },
      Route("investments/instruments/:id") {
        Scene(CachedViewModel(repository.positions.item($0["id"])), InvestmentsView.instrument)
      },
      Route("investments/instruments/:id/buy") { Scene(trade(.buy, $0["id"]), TradeView.buy) },
      Route("investments/instruments/:id/sell") { Scene(trade(.sell, $0["id"]), TradeView.sell) },
    ]
  }

  func tile() -> Scene { Scene(CachedViewModel(repository.positions), InvestmentsView.value) }

  private func trade(_ side: Side, _ symbol: String) -> FormViewModel<TradeUseCase> {
    let source = repository.positions.item(symbol).combined(with: accounts.accounts) { (position: $0, accounts: $1) }
    return FormViewModel(TradeUseCase(repository: repository, side: side), .reviewed, given: source) { source, _ in
      TradeDraft(account: source.accounts.first?.id ?? "")
    }
  }
}
