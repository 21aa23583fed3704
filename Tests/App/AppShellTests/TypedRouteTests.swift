import AppShell
import BankTestKit
import CoreAssembly
import CoreAuth
import DesignSystem
import FeatureInterface
import SandboxBank
import SessionModel
import TestKit
import Testing

private enum ShopRoute: FeatureRoute {
  case window
  /// It has no deep link.
  case basket

  static var deepLinks: [RoutePattern<Self>] { [.fixed(window)] }

  var path: [String] { self == .window ? ["shop"] : ["shop", "basket"] }
  var needsSession: Bool { self == .basket }
}

private struct ShopFeature: Feature {
  private struct Coordinator: FeatureCoordinator {
    func scene(for route: ShopRoute) -> Scene {
      Scene { Screen("\(route)") {} }
    }
  }

  let id: String = "shop"
  let flag: Flag = Flag("shop", isOnByDefault: true)
  let tab: Tab? = nil
  let routes: [Route] = Coordinator().routes
}

@MainActor
struct TypedRouteTests {
  private let phone: Phone
  private let app: AppCoordinator
  private let basket: Destination = Destination(route: ShopRoute.basket)

  init() async throws {
    phone = try await Phone.signedIn()
    app = AppCoordinator(registry: try FeatureRegistry([ShopFeature()]), services: phone.services)
  }

  @Test func aScreenWithNoDeepLinkOpensFromInsideOnly() {
    #expect(throws: LinkError.noSuchScreen("\(DeepLink.prefix)shop/basket")) {
      try app.open("\(DeepLink.prefix)shop/basket")
    }
    app.go(to: basket)
    #expect(app.screen.title == "basket")
  }

  @Test func itStillWaitsBehindTheSignIn() {
    app.go(to: basket)
    phone.services.session.lock(because: .requested)
    #expect(app.link == DeepLink.link(to: SharedRoute.signIn.destination))
  }

  @Test func itStillFollowsItsFeaturesFlag() async throws {
    #expect(app.canGo(to: basket))
    try phone.bank.setFlag("shop", percent: 0)
    await app.probeNetwork()
    #expect(!app.canGo(to: basket))
  }
}
