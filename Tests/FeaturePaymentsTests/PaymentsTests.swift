import DesignSystem
import FeatureKit
import SharedKernel
import TestKit
import Testing

@testable import FeaturePayments

@MainActor
struct PaymentsTests {
  private struct BrokenRepository: PaymentsRepository {
    func items() throws(PaymentsFailure) -> [PaymentsItem] {
      throw .unreadable
    }
  }

  private func open(with repository: some PaymentsRepository) async throws -> ScreenProbe {
    let loadItems = LoadPaymentsUseCase(repository: repository)
    let routes = PaymentsCoordinator(loadItems: loadItems).routes
    return try await ScreenProbe("payments", in: routes)
  }

  @Test func itsFirstScreenSaysThatItIsEmpty() async throws {
    let feature = PaymentsFeature(dependencies: .init())
    let probe = try await ScreenProbe(feature.id, in: feature.routes)
    #expect(probe.screen.state == .empty)
    #expect(probe.screen.text.last == "This feature is empty: it has not been built yet.")
  }

  @Test func itemsAreCountedAndListedByTitle() async throws {
    let items = ["pear", "Quince", "Apple"].map { PaymentsItem(id: $0, title: $0) }
    let probe = try await open(with: InMemoryPaymentsRepository(stored: items))
    #expect(probe.screen.text.dropFirst() == ["3 items", "Apple", "pear", "Quince"])
  }

  @Test func aFailureIsExplainedAndCanBeRetried() async throws {
    let probe = try await open(with: BrokenRepository())
    #expect(probe.screen.state == .failed)
    #expect(probe.screen.text.contains("The list could not be read from this device."))
    #expect(probe.screen.actions.map(\.id) == ["retry"])
  }
}
