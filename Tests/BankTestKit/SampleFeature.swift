import DesignSystem
import FeatureKit

/// A feature whose screens are whatever a test draws.
public struct SampleFeature: Feature {
  private final class Model: ViewModel {
    let draw: @MainActor () -> Screen

    init(_ draw: @escaping @MainActor () -> Screen) { self.draw = draw }

    func appear(in host: any ScreenHost) {}
  }

  private struct Drawing: View {
    typealias Words = KitStrings

    let host: any ScreenHost

    func screen(_ model: Model) -> Screen { model.draw() }
  }

  public let id: String
  public let flag: Flag
  public let tab: Tab? = Tab(\KitStrings.account, .wallet, isPrimary: true)
  public let routes: [Route]

  public init(
    _ id: String, patterns: [String]? = nil, draw: @escaping @MainActor (_ pattern: String, Route.Parameters) -> Screen
  ) {
    self.id = id
    flag = Flag(id, isOnByDefault: true)
    routes = (patterns ?? [id]).map { pattern in
      Route(pattern) { path in Scene(Model { draw(pattern, path) }, Drawing.screen) }
    }
  }
}
