import BankScreens

enum NotificationsRoute: FeatureRoute {
  case inbox
  case preferences

  static var deepLinks: [RoutePattern<Self>] {
    [.fixed(inbox), .fixed(preferences)]
  }

  var path: [String] {
    switch self {
    case .inbox: ["notifications"]
    case .preferences: ["notifications", "preferences"]
    }
  }
}
