import FeatureInterface

enum TransfersRoute: FeatureRoute {
  case overview
  case new

  static var deepLinks: [RoutePattern<Self>] { [.fixed(overview), .fixed(new)] }

  var path: [String] {
    switch self {
    case .overview: ["transfers"]
    case .new: SharedRoute.newTransfer.path
    }
  }
}
