import BankScreens

enum TransfersRoute: FeatureRoute {
  case overview
  case new
  case changeScheduled(id: String)

  static var deepLinks: [RoutePattern<Self>] {
    [.fixed(overview), .fixed(new), .withID(changeScheduled)]
  }

  var path: [String] {
    switch self {
    case .overview: ["transfers"]
    case .new: SharedRoute.newTransfer.path
    case .changeScheduled(let id): ["transfers", "scheduled", id]
    }
  }
}
