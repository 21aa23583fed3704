import DesignSystem
import FeatureInterface
import ScreenKit
import TestKit

/// A feature whose screens are whatever a test draws.
public struct SampleFeature: Feature {
  public let id: String
  public let flag: Flag
  public let tab: Tab? = Tab(\CommonStrings.account, .wallet, isPrimary: true)
  public let routes: [Route]

  /// - Parameter patterns: Paths such as `accounts/:id`. By default it has only its first screen.
  public init(
    _ id: String, patterns: [String]? = nil, draw: @escaping @MainActor (_ pattern: String, Route.Parameters) -> Screen
  ) {
    self.id = id
    flag = Flag(id, isOnByDefault: true)
    routes = (patterns ?? [id]).map { pattern in
      let parts = pattern.split(separator: "/").map(String.init)
      return Route(pattern: parts, needsSession: true) { parameters in
        Scene { draw(pattern, parameters) }
      }
    }
  }
}
