import BankScreens

enum RewardsRoute: FeatureRoute {
  case overview
  case history
  case redeem

  static var deepLinks: [RoutePattern<Self>] {
    [.fixed(overview), .fixed(history), .fixed(redeem)]
  }

  var path: [String] {
    switch self {
    case .overview: ["rewards"]
    case .history: ["rewards", "history"]
    case .redeem: ["rewards", "redeem"]
    }
  }
}
