import AppShell
import BankTestKit
import DesignSystem
import FeatureInterface
import Foundation
import Primitives
import Queries
import ScreenKit
import TestKit
import Testing

/// The home screen has one line for the age of all its tiles.
@MainActor
struct HomeStatusTests {
  private struct TiledFeature: Feature {
    let id: String = "tiled"
    let flag: Flag = Flag("tiled", isOnByDefault: true)
    let tab: Tab? = nil
    let routes: [Route] = SampleFeature("tiled") { _, _ in Screen("") {} }.routes
    let figures: [Cached<Int>]

    var tiles: [@MainActor () -> Scene] {
      figures.map { figure in
        { Scene(CachedViewModel(LiveQuery<Int> { figure }), SampleView.figure) }
      }
    }
  }

  private let phone: Phone

  init() async throws {
    phone = try await Phone.signedIn()
  }

  private func status(of figures: Cached<Int>...) throws -> String? {
    let signIn = SampleFeature("authentication") { _, _ in Screen("") {} }
    let registry = try FeatureRegistry([TiledFeature(figures: figures), signIn])
    return AppCoordinator(registry: registry, services: phone.services).screen.status?.content
  }

  @Test func itIsThatOfTheLeastFreshTile() throws {
    let now = phone.time.now
    let fresh = Cached(1, fetchedAt: now)
    let old = Cached(2, fetchedAt: now - .hours(3))
    let inDoubt = Cached(3, fetchedAt: now, isInDoubt: true)
    #expect(try status(of: fresh) == common.updatedJustNow)
    #expect(try status(of: old) != common.updatedJustNow)
    #expect(try status(of: fresh, old) == status(of: old))
    #expect(try status(of: fresh, old, inDoubt) == common.inDoubt)
  }
}

extension SampleView {
  fileprivate func figure(_ model: CachedViewModel<Int>) -> Screen {
    tile(model) { Text(String($0)) }
  }
}
