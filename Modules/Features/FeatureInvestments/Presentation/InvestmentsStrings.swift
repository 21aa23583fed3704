import BankScreens
import DomainInvestment

extension InvestmentsStrings: CatalogStrings {
  func name(of side: TradeSide) -> String {
    switch side {
    case .buy: buy
    case .sell: sell
    case .unknown: order
    }
  }

  func name(of status: TradeOrder.Status) -> String {
    switch status {
    case .executed: statusExecuted
    case .settled: statusSettled
    case .unknown: CommonStrings(locale: locale).unknown
    }
  }
}

extension TradeProblem: Explainable {
  func explanation(_ locale: LocaleID) -> String {
    let strings = InvestmentsStrings(locale: locale)
    return switch self {
    case .moreThanHeld(let held): strings.tradeProblemMoreThanHeld(held.formatted(locale))
    }
  }
}
