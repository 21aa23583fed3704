import CoreAnalytics
import CoreDI
import CoreFeatureFlags
import CoreLogging
import CoreNetworking
import CorePersistence
import CoreSession
import CoreSync
import DesignSystem
import DesignTokens
import FeatureKit
import Foundation
import Observation
import SharedKernel

/// Owns the stack of screens. Renderers draw its `screen`, and features reach it as their `ScreenHost`.
@MainActor @Observable
public final class AppCoordinator: ScreenHost {
  /// A tab of the tab bar.
  public struct TabItem {
    public let title: String
    public let symbol: Symbol
    public let isCurrent: Bool
    public let action: Action
  }

  public var isRevealed: Bool = false
  /// Counts the times that another screen has come to the front.
  public private(set) var arrivals: Int = 0
  /// A line for developers, above a screen.
  @ObservationIgnored public var hint: (@MainActor (Screen) -> String?)?
  let services: Services
  let registry: FeatureRegistry
  /// What to do if the person agrees to leave a screen that warns of it.
  var departure: (@MainActor () -> Void)?
  /// The screens above the home screen.
  private var stack: [Frame] = []
  @ObservationIgnored private lazy var home: Frame = Frame(home: self)
  @ObservationIgnored private lazy var gate: Frame = Frame(.signIn, in: registry)
  @ObservationIgnored private var subscription: Subscription?

  public init(registry: FeatureRegistry, services: Services) {
    self.registry = registry
    self.services = services
    subscription = Subscription(to: [services.session.changed]) { [unowned self] in sessionChanged() }
  }

  public var locale: LocaleID { services.locale }
  public var now: Date { services.environment.time.now }
  public var network: NetworkState { services.client.monitor.state }
  public var work: BackgroundWork { services.work }
  /// Nil to follow the system.
  public var theme: Theme? { services.appearance.value?.theme.flatMap(Theme.init) }

  /// The link of the screen in front.
  public var link: String { DeepLink.link(to: front.destination) }
  public var canGoBack: Bool { front === stack.last }
  public var screen: Screen { ShellView(host: self).dressing(front, in: self) }
  /// The titles of the screens below the one in front.
  public var trail: [String] {
    canGoBack && isSignedIn
      ? [ShellStrings(locale: locale).home] + stack.dropLast().compactMap { $0.title(in: self) } : []
  }
  /// The features that are switched on.
  public var features: [any Feature] { registry.features.filter { isOn($0.flag) } }

  /// Empty until the person is signed in.
  public var tabs: [TabItem] {
    guard isSignedIn else { return [] }
    let primary = features.compactMap { feature in
      feature.tab.flatMap { $0.isPrimary ? (id: feature.id, tab: $0) : nil }
    }
    let current = primary.first { $0.id == stack.last?.destination.path.first }?.id
    let item = { (title: String, symbol: Symbol, id: String?) in
      TabItem(
        title: title, symbol: symbol, isCurrent: id == current,
        action: Action("tab-" + (id ?? "home")) { [self] in
          leave {
            self.go(to: .home)
            if let id { self.go(to: .feature(id)) }
          }
        })
    }
    return [item(ShellStrings(locale: locale).home, .home, nil)]
      + primary.map { item($0.tab.title(locale), $0.tab.symbol, $0.id) }
  }

  /// A renderer calls it before it acts on anything that the person does. Returns false if the app has locked
  /// meanwhile, so that what they saw no longer holds.
  @discardableResult
  public func noteActivity() -> Bool {
    let era = services.session.era
    services.session.noteActivity()
    return era == services.session.era
  }

  /// Goes to a fresh screen for a link from outside the app.
  public func open(_ link: String) throws(LinkError) {
    let destination = try destination(of: link)
    if let index = stack.firstIndex(where: { $0.destination == destination }) { drop(from: index) }
    go(to: destination)
  }

  /// Follows a link as the person's own move, which asks first where a screen wants that.
  public func visit(_ link: String) throws(LinkError) {
    let destination = try destination(of: link)
    leave { [self] in go(to: destination) }
  }

  /// Returns once all work has ended. Drawing a screen can start its work, so it is drawn before the wait.
  public func settle() async {
    for _ in 1...2 {
      _ = screen
      await work.settled()
    }
  }

  /// The person's own way back, which asks first where a screen wants that.
  public func goBack() {
    if departure != nil { departure = nil } else if canGoBack { leave { [self] in back() } }
  }

  /// Going to a screen that is on the stack already returns to it.
  public func go(to destination: Destination) {
    if destination == .home {
      drop(from: 0)
    } else if destination == .signIn, !isSignedIn {
      dropScreensWithoutSession()
    } else if let index = stack.firstIndex(where: { $0.destination == destination }) {
      drop(from: index + 1)
    } else {
      stack.append(Frame(destination, in: registry))
    }
    arrive()
  }

  public func back() {
    drop(from: max(stack.count - 1, 0))
    arrive()
  }

  public func canGo(to destination: Destination) -> Bool {
    registry.resolve(destination).map { isOn($0.entry.feature.flag) } == true
  }
  public func probeNetwork() async { await services.flags.refresh(owner: .person) }

  public func title(ofOperation kind: String) -> String {
    registry.features.lazy.flatMap(\.operations).first { $0.id == kind }?.title(locale)
      ?? ShellStrings(locale: locale).otherOperation
  }

  /// Asked each time that a screen is drawn, so a feature that is switched off disappears without a restart.
  func isOn(_ flag: Flag?) -> Bool { flag.map { services.flags.value(of: $0.key) ?? $0.isOnByDefault } ?? true }

  var isSignedIn: Bool { services.session.state == .active }

  /// A screen that needs a session waits behind the sign-in.
  private var front: Frame {
    let top = stack.last ?? home
    return isSignedIn || !top.needsSession || !isOn(top.flag) ? top : gate
  }

  private func destination(of link: String) throws(LinkError) -> Destination {
    let destination = try DeepLink.destination(of: link)
    guard destination == .home || registry.resolve(destination) != nil else { throw .noSuchScreen(link) }
    return destination
  }

  private func leave(_ depart: @escaping @MainActor () -> Void) {
    if departure == nil, screen.leaveWarning != nil { departure = depart } else { depart() }
  }

  private func drop(from index: Int) {
    for frame in stack[index...] { frame.forget() }
    stack.removeSubrange(index...)
  }

  private func dropScreensWithoutSession() {
    while stack.last?.needsSession == false { drop(from: stack.count - 1) }
  }

  private func arrive() {
    (isRevealed, departure, arrivals) = (false, nil, arrivals + 1)
    guard isOn(front.flag) else { return }
    front.appear(in: self)
    if isSignedIn { services.telemetry.record("screen", for: .analytics, ["route": PublicText(front.pattern)]) }
  }

  /// A lock forgets every scene, and with it all that was typed or unsealed. The stack itself stays.
  private func sessionChanged() {
    let state = services.session.state
    if state == .signedOut || stack.last?.destination == .signOut { drop(from: 0) }
    if state == .active { dropScreensWithoutSession() }
    for frame in stack + [home] where frame.needsSession { frame.forget() }
    if state == .active { gate.forget() }
    arrive()
  }
}
