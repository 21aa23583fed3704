import AppShell
import BankComposition
import BankTestKit
import CoreHTTP
import DesignSystem
import FeatureInterface

/// Presses its way through every screen that can be reached from Home. It answers no question and confirms nothing.
@MainActor
struct ScreenCrawler {
  struct Press {
    /// The actions that lead from Home to this one, and this one last.
    let path: [String]
    let isDestructive: Bool
    let screenAfter: Screen
    /// The HTTP method of each write that it sent.
    let writes: [String]
  }

  private let phone: Phone
  private let app: AppCoordinator
  private let application: BankApplication

  init(_ phone: Phone) async throws {
    self.phone = phone
    application = try BankApplication(services: phone.services)
    app = application.coordinator
    await phone.sync()
  }

  func crawl() async -> [Press] {
    var presses: [Press] = []
    var visitedLinks: Set<String> = [app.link]
    var paths: [[String]] = [[]]
    while !paths.isEmpty {
      let path = paths.removeFirst()
      guard await follow(path) else { continue }
      for id in distinctActions(on: app.screen) {
        guard await follow(path), let press = await press(id, after: path) else { continue }
        presses.append(press)
        if !press.screenAfter.isSheet, visitedLinks.insert(app.link).inserted {
          paths.append(press.path)
        }
      }
    }
    return presses
  }

  /// Of a list's numbered actions, only the first.
  private func distinctActions(on screen: Screen) -> [String] {
    let toolbar = screen.toolbar.map(\.action.id)
    var kinds: Set<String> = []
    return screen.actions.map(\.id).filter { id in
      !toolbar.contains(id) && kinds.insert(id.filter { !$0.isNumber }).inserted
    }
  }

  /// False if an earlier press has taken one of the actions away.
  private func follow(_ path: [String]) async -> Bool {
    app.go(to: .home)
    await app.settle()
    for id in path where await press(id, after: []) == nil { return false }
    return true
  }

  private func press(_ id: String, after path: [String]) async -> Press? {
    guard let element = app.screen.flattened.first(where: { $0.action?.id == id }) else { return nil }
    let sentBefore = phone.network.sent.count
    await element.action?.perform()
    await app.settle()
    let requests = phone.network.sent.dropFirst(sentBefore)
    let writes = requests.filter { $0.headers["idempotency-key"] != nil }
    var isDestructive = false
    if case .button(let button) = element { isDestructive = button.role == .destructive }
    return Press(
      path: path + [id],
      isDestructive: isDestructive,
      screenAfter: app.screen,
      writes: writes.map(\.method))
  }
}
