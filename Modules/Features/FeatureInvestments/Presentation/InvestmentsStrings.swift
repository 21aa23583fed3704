import DomainInvestment
import FeatureKit
import SharedKernel

extension InvestmentsStrings: CatalogStrings {
  func name(of side: Side) -> String { side == .buy ? buy : side == .sell ? sell : order }

  func name(of status: TradeOrder.Status) -> String {
    switch status {
    case .executed: statusExecuted
    case .settled: statusSettled
    case .unknown: KitStrings(locale: locale).unknown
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
