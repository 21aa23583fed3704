import DesignSystem
import FeatureKit
import SharedKernel
import TestKit
import Testing

@testable import FeatureAccounts

@MainActor
struct AccountsTests {
  private struct BrokenRepository: AccountsRepository {
    func items() throws(AccountsFailure) -> [AccountsItem] {
      throw .unreadable
    }
  }

  private func open(with repository: some AccountsRepository) async throws -> ScreenProbe {
    let loadItems = LoadAccountsUseCase(repository: repository)
    let routes = AccountsCoordinator(loadItems: loadItems).routes
    return try await ScreenProbe("accounts", in: routes)
  }

  @Test func itsFirstScreenSaysThatItIsEmpty() async throws {
    let feature = AccountsFeature(dependencies: .init())
    let probe = try await ScreenProbe(feature.id, in: feature.routes)
    #expect(probe.screen.state == .empty)
    #expect(probe.screen.text.last == "This feature is empty: it has not been built yet.")
  }

  @Test func itemsAreCountedAndListedByTitle() async throws {
    let items = ["pear", "Quince", "Apple"].map { AccountsItem(id: $0, title: $0) }
    let probe = try await open(with: InMemoryAccountsRepository(stored: items))
    #expect(probe.screen.text.dropFirst() == ["3 items", "Apple", "pear", "Quince"])
  }

  @Test func aFailureIsExplainedAndCanBeRetried() async throws {
    let probe = try await open(with: BrokenRepository())
    #expect(probe.screen.state == .failed)
    #expect(probe.screen.text.contains("The list could not be read from this device."))
    #expect(probe.screen.actions.map(\.id) == ["retry"])
  }
}
