import BankScreens
import BankTestKit
import CoreBackend
import CoreHTTP
import CoreOffline
import DomainAccount
import TestKit
import Testing

@testable import FeatureAccounts

/// A nickname may wait for the network, and another device may change it meanwhile.
@MainActor
struct NicknameConflictTests {
  private func rename(to nickname: String, in app: ScreenProbe) async throws {
    try await app.run("open accounts; press account-1; press nickname")
    try await app.run("fill nickname \(nickname); press save")
  }

  private func nickname(atBankOf phone: Phone) throws -> String? {
    try phone.atBank(CachedAccounts.feed)[0].nickname
  }

  @Test(arguments: [ConflictSetting.versions, .replay])
  func offlineRenamesDoNotOverwriteAnotherDevicesAndAreListedAsConflicts(setting: ConflictSetting) async throws {
    let phone = try await Phone.signedIn(with: setting)
    let other = try await Phone.signedIn(beside: phone)
    let app = try await phone.probe(AccountsFeature(on: phone))
    await phone.goOffline()
    try await rename(to: "First", in: app)
    _ = try await other.rename(to: "Theirs").perform(.send)

    // Their nickname is synced, and stays hidden under the one that waits.
    phone.network.fault = { $0.path.last == "nickname" ? .unreachable : nil }
    await phone.sync()
    try await rename(to: "Second", in: app)
    await phone.goOnline()
    #expect(try nickname(atBankOf: phone) == "Theirs")
    #expect(try phone.pending.map(\.state) == [.failed(.conflict), .failed(.conflict)])
    #expect(try phone.pending.map(\.label.subject) == ["First", "Second"])
    try await app.run("open accounts", expecting: "Theirs")
  }

  @Test(arguments: [ConflictSetting.versions, .replay, .noVersions])
  func offlineRenamesDoNotConflictWithEachOther(setting: ConflictSetting) async throws {
    let phone = try await Phone.signedIn(with: setting)
    let app = try await phone.probe(AccountsFeature(on: phone))
    await phone.goOffline()
    for nickname in ["First", "Second", "Third"] {
      try await rename(to: nickname, in: app)
    }
    await phone.goOnline()
    #expect(try nickname(atBankOf: phone) == "Third")
    #expect(try phone.pending.isEmpty)
  }

  @Test func aRenameDoesNotConflictWithOneThatIsNotSyncedYet() async throws {
    let phone = try await Phone.signedIn()
    let app = try await phone.probe(AccountsFeature(on: phone))
    phone.network.fault = { $0.method == "GET" ? .status(404) : nil }
    for nickname in ["First", "Second", "Third"] {
      try await rename(to: nickname, in: app)
    }
    #expect(try nickname(atBankOf: phone) == "Third")
  }
}
