import DesignSystem
import FeatureKit
import Observation
import SharedKernel

/// Owns the stack of screens. Renderers draw its `screen`, and features move through it as a `Navigator`.
@MainActor @Observable
public final class AppCoordinator: Navigator {
  private struct Frame {
    let destination: Destination
    let flag: Flag?
    let scene: Scene
  }

  public var locale: LocaleID
  private let registry: FeatureRegistry
  private let flagValue: @MainActor (String) -> Bool?
  /// The screens above the home screen.
  private var stack: [Frame] = []

  /// - Parameter flagValue: What overrides a flag's default, if anything does. It is asked each time a screen is
  ///   shown, so a feature that is switched off disappears without a restart.
  public init(
    registry: FeatureRegistry, locale: LocaleID, flagValue: @escaping @MainActor (String) -> Bool? = { _ in nil }
  ) {
    self.registry = registry
    self.locale = locale
    self.flagValue = flagValue
  }

  /// The link of the screen in front.
  public var link: String { DeepLink.link(to: stack.last?.destination ?? .home) }

  public var screen: Screen {
    let view = ShellView(strings: ShellStrings(locale: locale), navigator: self)
    guard let top = stack.last else { return view.home(registry.features.filter { isOn($0.flag) }) }
    return isOn(top.flag) ? top.scene.render(locale) : view.switchedOff
  }

  /// Goes to the screen of a link from outside the app.
  public func open(_ link: String) async throws(LinkError) {
    let destination = try DeepLink.destination(of: link)
    guard destination == .home || registry.resolve(destination) != nil else { throw .noSuchScreen(link) }
    await go(to: destination)
  }

  /// Going to a screen that is on the stack already returns to it.
  public func go(to destination: Destination) async {
    if destination == .home {
      stack = []
    } else if let index = stack.firstIndex(where: { $0.destination == destination }) {
      stack.removeSubrange((index + 1)...)
    } else {
      stack.append(frame(for: destination))
    }
    await loadTop()
  }

  public func back() async {
    _ = stack.popLast()
    await loadTop()
  }

  private func frame(for destination: Destination) -> Frame {
    guard let (entry, parameters) = registry.resolve(destination) else {
      let scene = Scene { [unowned self] in ShellView(strings: ShellStrings(locale: $0), navigator: self).notFound }
      return Frame(destination: destination, flag: nil, scene: scene)
    }
    let request = Route.Request(parameters: parameters, navigator: self)
    return Frame(destination: destination, flag: entry.feature.flag, scene: .lazy { entry.route.makeScene(request) })
  }

  private func loadTop() async {
    if let top = stack.last, isOn(top.flag) { await top.scene.load() }
  }

  private func isOn(_ flag: Flag?) -> Bool { flag.map { flagValue($0.key) ?? $0.isOnByDefault } ?? true }
}

extension Scene {
  /// A scene that is made when it is first needed, so that none of a feature's code runs while its flag is off.
  @MainActor
  fileprivate static func lazy(_ make: @escaping @MainActor () -> Scene) -> Scene {
    var made: Scene?
    let scene: @MainActor () -> Scene = {
      let scene = made ?? make()
      made = scene
      return scene
    }
    return Scene(load: { await scene().load() }, render: { scene().render($0) })
  }
}
