import DesignSystem
import FeatureKit
import SharedKernel

/// Opens one of a feature's screens without the shell, and records where it asks to go.
@MainActor
public final class ScreenProbe: Navigator {
  public struct Missing: Error {
    public let what: String
  }

  public private(set) var visited: [Destination] = []
  public private(set) var backCount: Int = 0
  public var locale: LocaleID = .standard
  private var scene: Scene = Scene { _ in Screen("") {} }

  /// Makes and loads the screen at a path such as `accounts/42`.
  public init(_ path: String, in routes: [Route]) async throws {
    let destination = Destination(path.split(separator: "/").map(String.init))
    let matches = routes.compactMap { route in route.match(destination).map { (route: route, parameters: $0) } }
    guard let match = matches.min(by: { $0.parameters.count < $1.parameters.count }) else { throw Missing(what: path) }
    scene = match.route.makeScene(Route.Request(parameters: match.parameters, navigator: self))
    await scene.load()
  }

  public var screen: Screen { scene.render(locale) }

  public func fill(_ id: String, with text: String) throws {
    guard let field = screen.fields.first(where: { $0.id == id }) else { throw Missing(what: "the field \(id)") }
    field.fill(text)
  }

  public func press(_ id: String) async throws {
    guard let action = screen.actions.first(where: { $0.id == id }) else { throw Missing(what: "the action \(id)") }
    await action.perform()
  }

  public func go(to destination: Destination) { visited.append(destination) }
  public func back() { backCount += 1 }
}
