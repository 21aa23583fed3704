import BankScreens

enum LoansRoute: FeatureRoute {
  case overview
  case apply
  case agreement(id: String)
  case detail(id: String)
  case schedule(id: String)
  case repay(id: String)

  static var deepLinks: [RoutePattern<Self>] {
    [.fixed(overview), .fixed(apply), .withID(agreement), .withID(detail), .withID(schedule), .withID(repay)]
  }

  var path: [String] {
    switch self {
    case .overview: ["loans"]
    case .apply: ["loans", "apply"]
    case .agreement(let id): ["loans", "agreements", id]
    case .detail(let id): ["loans", id]
    case .schedule(let id): ["loans", id, "schedule"]
    case .repay(let id): ["loans", id, "repay"]
    }
  }
}
