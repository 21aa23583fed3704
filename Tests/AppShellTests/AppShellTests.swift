import AppShell
import DesignSystem
import FeatureKit
import SharedKernel
import Testing

/// A feature whose screens are titled with their pattern.
private struct Sample: Feature {
  let id: String
  let flag: Flag
  let tab: Tab?
  let routes: [Route]

  init(_ id: String, patterns: [String]? = nil, isOn: Bool = true, made: @escaping @MainActor () -> Void = {}) {
    self.id = id
    flag = Flag(id, isOnByDefault: isOn)
    tab = Tab { _ in id }
    routes = (patterns ?? [id]).map { pattern in
      Route(pattern) { request in
        made()
        return Scene { _ in Screen(pattern) { Text(request["id"]) } }
      }
    }
  }
}

@MainActor
struct AppShellTests {
  @Test func twoFeaturesThatClaimOneRouteAreBothNamed() throws {
    let features = [
      Sample("cards", patterns: ["cards", "cards/:id"]), Sample("loans", patterns: ["loans", "cards/:card"]),
    ]
    let error = try #require(throws: AssemblyError.self) { try FeatureRegistry(features) }
    #expect(error.description.hasPrefix("the features 'cards' and 'loans' both claim bankapp://v1/cards/:card."))
  }

  @Test func aFeatureNeedsItsOwnIDAndFirstScreen() {
    #expect(throws: AssemblyError.duplicateID("a")) { try FeatureRegistry([Sample("a"), Sample("a")]) }
    #expect(throws: AssemblyError.noFirstScreen(feature: "a")) { try FeatureRegistry([Sample("a", patterns: ["b"])]) }
  }

  @Test func theStackGrowsReturnsAndShrinks() async throws {
    let app = AppCoordinator(
      registry: try FeatureRegistry([Sample("a", patterns: ["a", "a/:id", "a/new"])]), locale: .standard)
    var seen: [String] = []
    for link in ["bankapp://v1/a", " BankApp://V1/a/x%2Fy/?amount=5 ", "bankapp://v1/a/new", "bankapp://v1/a"] {
      try await app.open(link)
      seen.append("\(app.link) \(app.screen.text)")
    }
    #expect(
      seen == [
        #"bankapp://v1/a ["a"]"#, #"bankapp://v1/a/x%2Fy ["a/:id", "x/y"]"#, #"bankapp://v1/a/new ["a/new"]"#,
        #"bankapp://v1/a ["a"]"#,
      ])
    for _ in 1...2 { await app.back() }
    #expect(app.screen.text == ["Home", "a"])
  }

  @Test(arguments: [
    ("https://v1/a", LinkError.malformed("https://v1/a")), ("bankapp://a", .malformed("bankapp://a")),
    ("bankapp://v1/a/%zz", .malformed("bankapp://v1/a/%zz")),
    ("bankapp://v1/a/%2E%2E", .malformed("bankapp://v1/a/%2E%2E")),
    ("bankapp://v2/a", .unsupportedVersion("v2")), ("bankapp://v1/b", .noSuchScreen("bankapp://v1/b")),
  ])
  func aBadLinkGoesNowhere(link: String, expected: LinkError) async throws {
    let app = AppCoordinator(registry: try FeatureRegistry([Sample("a")]), locale: .standard)
    await #expect(throws: expected) { try await app.open(link) }
    #expect(app.link == "bankapp://v1/")
  }

  @Test func aFlagTakesEffectAtOnceAndNoCodeRunsBehindIt() async throws {
    @MainActor final class Switch {
      var isOn: Bool?
      var made = 0
    }
    let state = Switch()
    let app = AppCoordinator(
      registry: try FeatureRegistry([Sample("a", isOn: false) { state.made += 1 }]), locale: .standard
    ) { _ in state.isOn }
    #expect(app.screen.state == .empty)
    try await app.open("bankapp://v1/a")
    #expect((app.screen.state, state.made) == (.failed, 0))
    state.isOn = true
    #expect((app.screen.title, app.screen.title, state.made) == ("a", "a", 1))
    state.isOn = false
    #expect(app.screen.text.contains("This feature is switched off."))
  }
}
