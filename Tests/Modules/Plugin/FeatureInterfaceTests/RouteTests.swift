import DesignSystem
import FeatureInterface
import TestKit
import Testing

private enum ShopRoute: FeatureRoute {
  case list
  case new
  case item(id: String)
  case review(item: String, review: String)
  /// It has no deep link.
  case help(topic: String)

  static var deepLinks: [RoutePattern<Self>] {
    [.fixed(list), .withID(item), .fixed(new), .withIDs("item", "review", review)]
  }

  var path: [String] {
    switch self {
    case .list: ["shop"]
    case .new: ["shop", "new"]
    case .item(let id): ["shop", id]
    case .review(let item, let review): ["shop", item, "reviews", review]
    case .help(let topic): ["shop", "help", topic]
    }
  }

  var needsSession: Bool {
    if case .list = self { false } else { true }
  }
}

private struct ShopCoordinator: FeatureCoordinator {
  func scene(for route: ShopRoute) -> Scene {
    Scene { Screen("\(route)") {} }
  }
}

@MainActor
struct RouteTests {
  private let routes: [Route] = ShopCoordinator().routes

  private func title(at destination: Destination) -> String? {
    routes.match(destination)?.makeScene().render(ScreenProbe([])).title
  }

  @Test func eachPatternComesFromItsCasesPath() {
    let patterns = routes.map { $0.pattern.joined(separator: "/") }
    #expect(patterns == ["shop", "shop/:id", "shop/new", "shop/:item/reviews/:review"])
    #expect(routes.map(\.needsSession) == [false, true, true, true])
  }

  @Test(arguments: [ShopRoute.list, .new, .item(id: "7"), .review(item: "7", review: "9")])
  fileprivate func aDeepLinkOpensTheCaseThatHasItsPath(route: ShopRoute) {
    #expect(title(at: Destination(route.path)) == "\(route)")
  }

  @Test func aCaseWithNoDeepLinkOpensOnlyFromInsideItsFeature() throws {
    let route = ShopRoute.help(topic: "secret")
    #expect(title(at: Destination(route.path)) == nil)
    #expect(title(at: Destination(route: route)) == "\(route)")
    let match = try #require(routes.match(Destination(route: route)))
    #expect(match.needsSession)
    #expect(match.pattern == ["shop"])
  }

  @Test func anIDThatSpellsAFixedPartStillOpensItsItem() {
    let route = ShopRoute.item(id: "new")
    #expect(title(at: Destination(route: route)) == "\(route)")
  }
}
