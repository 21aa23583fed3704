import DesignSystem
import FeatureKit
import SharedKernel
import TestKit
import Testing

@testable import FeatureRewards

@MainActor
struct RewardsTests {
  private struct BrokenRepository: RewardsRepository {
    func items() throws(RewardsFailure) -> [RewardsItem] {
      throw .unreadable
    }
  }

  private func open(with repository: some RewardsRepository) async throws -> ScreenProbe {
    let loadItems = LoadRewardsUseCase(repository: repository)
    let routes = RewardsCoordinator(loadItems: loadItems).routes
    return try await ScreenProbe("rewards", in: routes)
  }

  @Test func itsFirstScreenSaysThatItIsEmpty() async throws {
    let feature = RewardsFeature(dependencies: .init())
    let probe = try await ScreenProbe(feature.id, in: feature.routes)
    #expect(probe.screen.state == .empty)
    #expect(probe.screen.text.last == "This feature is empty: it has not been built yet.")
  }

  @Test func itemsAreCountedAndListedByTitle() async throws {
    let items = ["pear", "Quince", "Apple"].map { RewardsItem(id: $0, title: $0) }
    let probe = try await open(with: InMemoryRewardsRepository(stored: items))
    #expect(probe.screen.text.dropFirst() == ["3 items", "Apple", "pear", "Quince"])
  }

  @Test func aFailureIsExplainedAndCanBeRetried() async throws {
    let probe = try await open(with: BrokenRepository())
    #expect(probe.screen.state == .failed)
    #expect(probe.screen.text.contains("The list could not be read from this device."))
    #expect(probe.screen.actions.map(\.id) == ["retry"])
  }
}
