import DesignSystem
import FeatureKit
import SharedKernel
import TestKit
import Testing

@testable import FeatureOnboarding

@MainActor
struct OnboardingTests {
  private struct BrokenRepository: OnboardingRepository {
    func items() throws(OnboardingFailure) -> [OnboardingItem] {
      throw .unreadable
    }
  }

  private func open(with repository: some OnboardingRepository) async throws -> ScreenProbe {
    let loadItems = LoadOnboardingUseCase(repository: repository)
    let routes = OnboardingCoordinator(loadItems: loadItems).routes
    return try await ScreenProbe("onboarding", in: routes)
  }

  @Test func itsFirstScreenSaysThatItIsEmpty() async throws {
    let feature = OnboardingFeature(dependencies: .init())
    let probe = try await ScreenProbe(feature.id, in: feature.routes)
    #expect(probe.screen.state == .empty)
    #expect(probe.screen.text.last == "This feature is empty: it has not been built yet.")
  }

  @Test func itemsAreCountedAndListedByTitle() async throws {
    let items = ["pear", "Quince", "Apple"].map { OnboardingItem(id: $0, title: $0) }
    let probe = try await open(with: InMemoryOnboardingRepository(stored: items))
    #expect(probe.screen.text.dropFirst() == ["3 items", "Apple", "pear", "Quince"])
  }

  @Test func aFailureIsExplainedAndCanBeRetried() async throws {
    let probe = try await open(with: BrokenRepository())
    #expect(probe.screen.state == .failed)
    #expect(probe.screen.text.contains("The list could not be read from this device."))
    #expect(probe.screen.actions.map(\.id) == ["retry"])
  }
}
