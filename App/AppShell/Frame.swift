import DesignSystem
import FeatureKit

/// One place in the stack of screens. Its scene is made when it is first needed, so none of a feature's code runs
/// while its flag is off or the app is locked.
@MainActor
final class Frame {
  let destination: Destination
  let flag: Flag?
  let needsSession: Bool
  /// The route with no id in it, which may go into analytics.
  let pattern: String
  private let makeScene: (@MainActor () -> Scene)?
  private var scene: Scene?

  init(_ destination: Destination, in registry: FeatureRegistry) {
    let match = registry.resolve(destination)
    self.destination = destination
    flag = match?.entry.feature.flag
    needsSession = match?.entry.route.needsSession ?? false
    pattern = match?.entry.link ?? ""
    if let match { makeScene = { match.entry.route.makeScene(match.parameters) } } else { makeScene = nil }
  }

  init(home app: AppCoordinator) {
    (destination, flag, needsSession, pattern) = (.home, nil, true, DeepLink.prefix)
    makeScene = { [unowned app] in Scene(HomeViewModel(app), ShellView.home) }
  }

  func appear(in host: any ScreenHost) {
    scene = scene ?? makeScene?()
    scene?.model.appear(in: host)
  }

  /// Nil if no feature has this destination.
  func screen(in host: any ScreenHost) -> Screen? {
    if scene == nil { appear(in: host) }
    return scene?.render(host)
  }

  /// Nil if it has not been shown since the last lock.
  func title(in host: any ScreenHost) -> String? { scene?.render(host).title }

  func forget() {
    scene?.model.close()
    scene = nil
  }
}
