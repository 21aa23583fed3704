import CoreAPI
import CoreAssembly
import CoreAuth
import CoreDiagnostics
import CoreOffline
import CoreStorage
import CoreTelemetry
import DesignSystem
import DesignTokens
import FeatureInterface
import Foundation
import Localization
import Observation
import Primitives
import Queries
import ServiceErrors
import SessionModel

/// Owns the stack of screens. Renderers draw its `screen`, and features reach it as their `ScreenHost`.
@MainActor @Observable
public final class AppCoordinator: ScreenHost {
  public var isRevealed: Bool = false
  /// Counts the times that another screen has come to the front.
  public private(set) var navigationCount: Int = 0
  /// Text for developers, above a screen. Each line is a notice.
  @ObservationIgnored public var hint: (@MainActor (Screen) -> String?)?
  let services: Services
  let registry: FeatureRegistry
  /// What to do if the person agrees to leave a screen that warns of it.
  var pendingExit: (@MainActor () -> Void)?
  /// What a destructive button has asked, until the person answers.
  var question: Question?
  /// The screens above the home screen.
  private var stack: [StackEntry] = []
  @ObservationIgnored private lazy var home: StackEntry = StackEntry(home: self)
  @ObservationIgnored private lazy var signInEntry: StackEntry = StackEntry(
    SharedRoute.signIn.destination, in: registry)
  @ObservationIgnored private var subscription: Subscription?

  public init(registry: FeatureRegistry, services: Services) {
    self.registry = registry
    self.services = services
    subscription = Subscription(to: [services.session.changed]) { [unowned self] in sessionChanged() }
  }

  public var locale: LocaleID { services.locale }
  public var now: Date { services.environment.time.now }
  public var timeZone: TimeZone { services.environment.timeZone }
  public var network: NetworkState { services.client.monitor.state }
  public var isConnectionUntrusted: Bool { services.client.monitor.isUntrusted }
  public var work: BackgroundWork { services.work }
  /// Nil to follow the system.
  public var theme: Theme? { services.appearance.value?.theme.flatMap(Theme.init) }

  /// The link of the screen in front.
  public var link: String { DeepLink.link(to: front.destination) }
  public var canGoBack: Bool { front === stack.last }
  public var screen: Screen { ShellView(host: self).decorate(front, in: self) }
  /// The titles of the screens below the one in front.
  public var trail: [String] {
    guard canGoBack, isSignedIn else { return [] }
    let titles = stack.dropLast().compactMap { $0.title(in: self) }
    return [ShellStrings(locale: locale).home] + titles
  }
  /// The features that are switched on.
  public var features: [any Feature] { registry.features.filter { isOn($0.flag) } }

  /// A renderer calls it before it acts on anything that the person does. Returns false if the app has locked
  /// meanwhile, so that what they saw no longer holds.
  @discardableResult
  public func noteActivity() -> Bool {
    let generation = services.session.generation
    services.session.noteActivity()
    return generation == services.session.generation
  }

  /// For when the app goes out of sight. It hides amounts, unless the person has chosen to keep them shown.
  public func maskAgain() {
    if isRevealed, !keepsAmountsShown { isRevealed = false }
  }

  /// A renderer calls it right after `screen` has reached the person. Until then a result on it stays in the outbox,
  /// and is shown again after a crash.
  public func didDraw() {
    if pendingExit == nil, question == nil, isOn(front.flag) { front.didDraw() }
  }

  /// Goes to a fresh screen for a link from outside the app.
  public func open(_ link: String) throws(LinkError) {
    let destination = try destination(of: link)
    if let index = stack.firstIndex(where: { $0.destination == destination }) { drop(from: index) }
    show(destination)
  }

  /// Follows a link that the person chose. A screen with a leave warning asks first.
  public func visit(_ link: String) throws(LinkError) {
    let destination = try destination(of: link)
    confirmLeaving { [self] in go(to: destination) }
  }

  /// Returns once all work has ended. Drawing a screen can start its work, so it is drawn before the wait.
  public func settle() async {
    for _ in 1...2 {
      _ = screen
      await work.settled()
    }
  }

  /// The back button. A screen with a leave warning asks first.
  public func goBack() {
    if pendingExit != nil {
      pendingExit = nil
    } else if question != nil {
      question = nil
    } else if canGoBack {
      confirmLeaving { [self] in back() }
    }
  }

  /// Going to a screen that is on the stack already returns to it.
  public func go(to destination: Destination) {
    show(destination)
  }

  private func show(_ destination: Destination) {
    if destination == .home {
      drop(from: 0)
    } else if destination == SharedRoute.signIn.destination, !isSignedIn {
      dropScreensWithoutSession()
    } else if let index = stack.firstIndex(where: { $0.destination == destination }) {
      drop(from: index + 1)
    } else {
      stack.append(StackEntry(destination, in: registry))
    }
    didChangeScreen()
  }

  public func back() {
    drop(from: max(stack.count - 1, 0))
    didChangeScreen()
  }

  public func canGo(to destination: Destination) -> Bool {
    guard let resolved = registry.resolve(destination) else { return false }
    return isOn(resolved.feature.flag)
  }

  public func ask(_ question: Question) { self.question = question }

  public func probeNetwork() async { await services.flags.refresh(retry: .userInitiated) }

  public func title(ofOperation kind: String) -> String {
    registry.features.lazy.flatMap(\.operations).first { $0.id == kind }?.title(locale)
      ?? ShellStrings(locale: locale).otherOperation
  }

  /// Asked each time that a screen is drawn, so a feature that is switched off disappears without a restart.
  func isOn(_ flag: Flag?) -> Bool {
    guard let flag else { return true }
    return services.flags.value(of: flag.key) ?? flag.isOnByDefault
  }

  var isSignedIn: Bool { services.session.state == .active }
  private var keepsAmountsShown: Bool { services.appearance.value?.showsAmounts == true }
  var topDestination: Destination? { stack.last?.destination }

  /// A screen that needs a session waits behind the sign-in.
  private var front: StackEntry {
    let top = stack.last ?? home
    let mustSignIn = !isSignedIn && top.needsSession && isOn(top.flag)
    return mustSignIn ? signInEntry : top
  }

  private func destination(of link: String) throws(LinkError) -> Destination {
    let destination = try DeepLink.destination(of: link)
    guard destination == .home || registry.resolve(destination) != nil else { throw .noSuchScreen(link) }
    return destination
  }

  /// Leaves at once, unless the screen has a warning to show first.
  func confirmLeaving(_ leave: @escaping @MainActor () -> Void) {
    if pendingExit == nil, screen.leaveWarning != nil {
      pendingExit = leave
    } else {
      leave()
    }
  }

  private func drop(from index: Int) {
    for entry in stack[index...] { entry.discardScene() }
    stack.removeSubrange(index...)
  }

  private func dropScreensWithoutSession() {
    while stack.last?.needsSession == false { drop(from: stack.count - 1) }
  }

  private func didChangeScreen() {
    isRevealed = keepsAmountsShown
    pendingExit = nil
    question = nil
    navigationCount += 1
    guard isOn(front.flag) else { return }
    front.appear(in: self)
    if isSignedIn {
      services.telemetry.record("screen", for: .analytics, ["route": PublicText(front.pattern)])
    }
  }

  /// A lock discards every scene. The stack itself stays.
  private func sessionChanged() {
    let state = services.session.state
    let wasSigningOut = topDestination == SharedRoute.signOut.destination
    if state == .signedOut || wasSigningOut { drop(from: 0) }
    if state == .active { dropScreensWithoutSession() }
    for entry in stack + [home] where entry.needsSession { entry.discardScene() }
    if state == .active { signInEntry.discardScene() }
    didChangeScreen()
  }
}
