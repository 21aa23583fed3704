import BankScreens

enum OnboardingRoute: FeatureRoute {
  case application

  static var deepLinks: [RoutePattern<Self>] { [.fixed(application)] }

  var path: [String] {
    switch self {
    case .application: SharedRoute.onboarding.path
    }
  }

  var needsSession: Bool { false }
}
