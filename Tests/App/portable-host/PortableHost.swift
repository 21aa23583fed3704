import AppShell
import BankComposition
import CoreAssembly
import CoreAuth
import CoreBackend
import CorePlatform
import CoreStorage
import DesignSystem
import FeatureInterface
import Primitives
import Queries

/// The app on a platform that is not Linux's. It signs in, opens every route, and signs out.
///
/// `BankCompositionTests` runs it with a home as its argument, and plays the bank.
@main @MainActor
struct PortableHost {
  private struct Item: Decodable {
    let id: String
  }

  private let app: BankApplication

  static func main() async throws {
    let device = MemoryDevice()
    let platform = Platform(
      transport: PipeTransport(),
      cryptography: PipeCryptography(),
      estimator: PipeEstimator(),
      secrets: device,
      integrity: device,
      exporter: device,
      browser: device,
      crashReporter: device
    )
    let home = Folder(CommandLine.arguments[1])
    var environment = Environment(home: home, address: "https://bank.test", platform: platform)
    environment.passcodeCost = 1
    let host = PortableHost(app: try BankApplication(environment))

    try await host.signIn()
    for entry in host.app.registry.entries {
      let state = try await host.open(entry)
      HostMessage.opened(route: entry.link, state: state.rawValue).ask()
    }
    try await host.app.services.session.signOut(keepingOperations: false)
    HostMessage.signedOut(hasSecrets: device.load() != nil, files: try home.list()).ask()
  }

  private func signIn() async throws {
    guard let credentials = HostMessage.credentials.ask(for: HostMessage.Credentials.self) else { return }
    let session = app.services.session
    let password = Secret(credentials.password)
    try await session.signIn(username: "demo", password: password, staysSignedIn: true)
    try await session.verify(code: Secret(credentials.code))
    try await session.choosePasscode(Secret("correct horse"))
    await app.coordinator.settle()
  }

  /// Tries the ids of the feature's cached items until the route's screen finds its item.
  private func open(_ entry: FeatureRegistry.Entry) async throws -> Screen.State {
    let placeholders = entry.route.pattern.filter { $0.hasPrefix(":") }
    let feature = entry.feature
    let allFeeds = app.registry.features.flatMap(\.feeds)
    let others = allFeeds.filter { feature.neededFeeds.contains($0.name) }
    for ids in try idLists(count: placeholders.count, in: feature.feeds + others) {
      var remaining = ids[...]
      let path = entry.route.pattern.map { $0.hasPrefix(":") ? remaining.removeFirst() : $0 }
      let link = DeepLink.link(to: Destination(path))
      app.coordinator.go(to: .home)
      try app.coordinator.open(link)
      await app.coordinator.settle()
      let state = app.coordinator.screen.state
      if app.coordinator.link == link, state != .failed { return state }
    }
    return .failed
  }

  /// Each list has the id of an item, then that of an item of its child feed, and so on.
  private func idLists(count: Int, in feeds: [AnyFeed]) throws -> [[String]] {
    guard count > 0 else { return [[]] }
    var lists: [[String]] = []
    for feed in feeds {
      let itemFeed = Feed<Item>(feed.name, freshness: feed.freshness)
      let items = try app.services.backend.list(itemFeed).read()
      for item in items?.value ?? [] {
        let children = feed.child.map { [$0(item.id)] } ?? []
        lists += try idLists(count: count - 1, in: children).map { [item.id] + $0 }
      }
    }
    return lists
  }
}
