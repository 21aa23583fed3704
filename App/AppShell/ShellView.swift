import CoreDI
import CoreFeatureFlags
import CoreSession
import CoreSync
import DesignSystem
import DesignTokens
import FeatureKit
import SharedKernel

/// The screens that belong to no feature, and the marks that the shell puts on every screen.
struct ShellView: View {
  typealias Words = ShellStrings

  let host: any ScreenHost

  func dressing(_ frame: Frame, in app: AppCoordinator) -> Screen {
    let services = app.services
    guard !services.flags.requiresUpgrade else {
      return Screen(strings.unavailable, state: .failed) {
        Notice(strings.upgrade, tone: .critical)
        Button(common.retry, id: "retry") { await app.probeNetwork() }
      }
    }
    var screen =
      app.isOn(frame.flag) ? frame.screen(in: app) ?? deadEnd(strings.notFound) : deadEnd(strings.switchedOff)
    if let depart = app.departure, let warning = screen.leaveWarning {
      screen = question(warning, leave: depart) { app.departure = nil }
    }
    let marks = Screen("") {
      if let hint = app.hint?(screen) { Notice(hint) }
      if services.session.isAboutToLock {
        Notice(strings.aboutToLock, tone: .warning)
        Button(strings.stayUnlocked, id: "stay-unlocked") { app.noteActivity() }
      }
      if host.network != .available {
        Notice(host.network == .degraded ? strings.degraded : strings.offline, tone: .warning)
      }
      if app.isSignedIn, services.stores.hasDamagedOutbox {
        Notice(strings.damagedOutbox, tone: .critical)
        Button(strings.understood, id: "understood") { try? services.stores.acknowledgeDamage() }
      }
    }
    screen.elements = marks.elements + screen.elements
    if host.network == .unavailable, !screen.toolbar.contains(where: { $0.action.id == "refresh" }) {
      screen.toolbar.append(Button(strings.reconnect, id: "reconnect") { await app.probeNetwork() })
    }
    return screen
  }

  func home(_ model: HomeViewModel) -> Screen {
    let tabs = model.features.compactMap { feature in feature.tab.map { (id: feature.id, tab: $0) } }
    let tiles = model.tiles.map { $0.render(host) }
    var screen = Screen(strings.home, state: tabs.isEmpty ? .empty : .content) {
      if model.hasIntegrityWarning { Notice(strings.integrity, tone: .warning) }
      if tabs.isEmpty { Text(strings.nothingOn, tone: .secondary) }
      model.outbox.render(host).elements
      // A tile is heroes or rows, and the rows of all share one card.
      tiles.flatMap(\.elements).filter(\.isHero)
      Section { tiles.flatMap(\.elements).filter { !$0.isHero } }
      Section(strings.services, layout: .grid) {
        for (id, tab) in tabs.filter(\.tab.isPrimary) + tabs.filter({ !$0.tab.isPrimary }) {
          Row(tab.title(locale), symbol: tab.symbol, action: go(id, to: .feature(id)))
        }
      }
    }
    let ages = tiles.compactMap(\.status)
    screen.status = ages.first { $0.tone == .warning } ?? ages.first
    screen.toolbar = [revealButton, Button(strings.lock, id: "lock") { model.lock() }]
    return screen
  }

  func outbox(_ model: ActionViewModel<[PendingOperation], PendingIntent>) -> Screen {
    tile(model) { operations in
      outcome(of: model)
      list(operations, act: model.send)
    }
  }

  private func question(
    _ warning: String, leave: @escaping @MainActor () -> Void, stay: @escaping @MainActor () -> Void
  ) -> Screen {
    var sheet = Screen(strings.leaveTitle) {
      Text(warning)
      Button(strings.stay, id: "stay", role: .primary, perform: stay)
      Button(strings.leave, id: "leave", role: .destructive, perform: leave)
    }
    sheet.isSheet = true
    return sheet
  }

  private func deadEnd(_ message: String) -> Screen {
    Screen(strings.unavailable, state: .failed) {
      Notice(message, tone: .warning)
      Button(strings.home, id: "home") { [host] in host.go(to: .home) }
    }
  }
}

extension Element {
  fileprivate var isHero: Bool { if case .hero = self { true } else { false } }
}
