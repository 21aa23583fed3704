import AppShell
import BankComposition
import BankTestKit
import CoreAPI
import CoreAssembly
import CoreAuth
import CoreBackend
import CoreOffline
import FeatureInterface
import Operations
import Primitives
import Queries
import SandboxBank
import TestSupport
import Testing

/// What features declare decides what is synced.
@MainActor
struct DeclaredDataTests {
  private let phone: Phone
  private let app: BankApplication

  init() async throws {
    phone = try await Phone.signedIn()
    app = try BankApplication(services: phone.services)
  }

  private func syncedFeeds(withOnly enabled: Set<String>) async throws -> Set<String> {
    for feature in app.registry.features {
      let percent = enabled.contains(feature.id) ? 100 : 0
      try phone.bank.setFlag(feature.flag.key, percent: percent)
    }
    await app.services.flags.refresh(retry: .userInitiated)
    return Set(app.services.engine.declared().map(\.name))
  }

  private func setAnalyticsConsent(_ isGiven: Bool, on phone: Phone) async {
    enum Kind: String {
      case consent
    }
    let path = ["consents", "analytics"]
    let write = Write<Nothing>(Kind.consent, "PUT", path, body: ["isGiven": isGiven])
    #expect(await phone.backend.submission(write).perform(.send) == .done(Nothing()))
  }

  @Test func aFeedIsSyncedWhileAnyFeatureThatIsOnNeedsIt() async throws {
    let always = Set(app.services.consents.feeds.map(\.name))
    #expect(try await syncedFeeds(withOnly: []) == always)
    #expect(try await syncedFeeds(withOnly: ["accounts"]) == always.union(["accounts"]))
    for feature in app.registry.features {
      let wanted = always.union(feature.feeds.map(\.name)).union(feature.neededFeeds)
      #expect(try await syncedFeeds(withOnly: [feature.id]) == wanted, "\(feature.id)")
    }
  }

  @Test func eachFeedHasOneOwnerAndEveryNeedIsMet() {
    let owned = app.registry.features.flatMap(\.feeds).map(\.name)
    let needed = app.registry.features.flatMap(\.neededFeeds)
    #expect(owned.count == Set(owned).count)
    #expect(Set(needed).subtracting(owned) == [])
  }

  @Test(.enabled(if: try Project.has(feature: "Settings"), "Settings keeps the consents."))
  func aConsentAndItsWithdrawalAreSeenWhileSettingsIsOff() async throws {
    _ = try await syncedFeeds(withOnly: [])
    #expect(try !app.services.consents.isGiven("analytics"))
    await setAnalyticsConsent(true, on: phone)
    await phone.sync()
    #expect(try app.services.consents.isGiven("analytics"))
    #expect(try !app.services.consents.isGiven("diagnostics"))

    let other = try await Phone.signedIn(beside: phone)
    await setAnalyticsConsent(false, on: other)
    await phone.sync()
    #expect(try !app.services.consents.isGiven("analytics"))
  }
}
