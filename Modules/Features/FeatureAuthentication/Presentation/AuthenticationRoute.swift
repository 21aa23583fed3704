import BankScreens

enum AuthenticationRoute: FeatureRoute {
  /// Signing in or unlocking, whichever the session needs.
  case signIn
  case resetPassword
  case signOut
  case eraseDevice

  static var deepLinks: [RoutePattern<Self>] {
    [.fixed(signIn), .fixed(resetPassword), .fixed(signOut), .fixed(eraseDevice)]
  }

  var path: [String] {
    switch self {
    case .signIn: SharedRoute.signIn.path
    case .resetPassword: ["authentication", "reset"]
    case .signOut: SharedRoute.signOut.path
    case .eraseDevice: ["authentication", "erase"]
    }
  }

  var needsSession: Bool { self == .signOut }
}
