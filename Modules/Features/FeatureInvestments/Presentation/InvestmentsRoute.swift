import BankScreens

enum InvestmentsRoute: FeatureRoute {
  case portfolio
  case orders
  case instrument(symbol: String)
  case buy(symbol: String)
  case sell(symbol: String)

  static var deepLinks: [RoutePattern<Self>] {
    [.fixed(portfolio), .fixed(orders), .withID(instrument), .withID(buy), .withID(sell)]
  }

  var path: [String] {
    switch self {
    case .portfolio: ["investments"]
    case .orders: ["investments", "orders"]
    case .instrument(let symbol): ["investments", "instruments", symbol]
    case .buy(let symbol): ["investments", "instruments", symbol, "buy"]
    case .sell(let symbol): ["investments", "instruments", symbol, "sell"]
    }
  }
}
