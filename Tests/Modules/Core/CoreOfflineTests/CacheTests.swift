import BankTestKit
import CoreAuth
import CoreBackend
import CoreHTTP
import CoreOffline
import CoreStorage
import DomainAccount
import Forms
import Operations
import Primitives
import Queries
import SandboxBank
import ServiceErrors
import SessionModel
import TestSupport
import Testing

@MainActor
struct CacheTests {
  private let phone: Phone
  private let accounts: CachedAccounts

  init() async throws {
    phone = try await Phone.signedIn(transactions: 40)
    accounts = phone.provideAccounts()
    await phone.sync()
  }

  private func cacheEqualsBank() throws -> Bool {
    let history = CachedAccounts.history(try phone.atBank(CachedAccounts.feed)[0].id)
    return try phone.backend.list(CachedAccounts.feed).read()?.value == phone.atBank(CachedAccounts.feed)
      && phone.backend.list(history).read()?.value == phone.atBank(history)
  }

  @Test func aSyncWithNothingNewIsOneSmallRequestAFeed() async throws {
    let before = phone.network.sent.count
    await phone.sync()
    let requests = phone.network.sent.dropFirst(before)
    #expect(requests.count == 4 && requests.allSatisfy { phone.bank.respond(to: $0).body.count < 100 })
  }

  @Test func afterACursorExpiresTheOldDataShowsUntilTheNewIsWhole() async throws {
    phone.syncPageSize = 7
    phone.launch()
    try await phone.unlock()
    try phone.bank.expireCursors()
    let limit = phone.network.sent.count + 10
    phone.network.fault = { [network = phone.network] _ in network.sent.count >= limit ? .unreachable : nil }
    await phone.sync()
    #expect(try cacheEqualsBank())
    try phone.bank.charge("5", at: "Kiosk", by: "demo")
    await phone.goOnline()
    #expect(try cacheEqualsBank())
  }

  /// Either the entry survives and is sent once, or the customer is told. A new key is never made over old data.
  @Test(arguments: ["cache.db", "outbox.db", "vault.json", "flags.json", "device.json"], 0..<8)
  func aDamagedFileIsRebuiltOrKeptAndReported(name: String, seed: Int) async throws {
    await phone.goOffline()
    _ = try await phone.transfer(cents: 100, queued: true).perform(.send)
    await phone.work.settled()
    phone.launch()
    var chance = SeededGenerator(seed: seed)
    var bytes = (try? phone.folder.bytes("home/" + name)) ?? [0]
    switch seed {
    case 0: bytes = []
    case 1: bytes.removeLast(bytes.count / 2)
    default: for _ in 0..<(1 << seed) { bytes[chance.number(below: bytes.count)] ^= 0x55 }
    }
    try phone.folder.write("home/" + name, bytes: bytes)
    phone.network.fault = { _ in nil }
    phone.launch()
    guard (try? await phone.unlock()) != nil else {
      #expect(name == "vault.json" && phone.session.state != .signedOut && phone.folder.has("home/outbox.db"))
      return
    }
    for _ in 1...2 {
      _ = try cacheEqualsBank()
      await phone.sync()
    }
    #expect(try cacheEqualsBank())
    let isKept = try phone.folder.snapshot().contains {
      $0.key.hasPrefix("home/damaged-") && $0.key.hasSuffix("outbox.db")
    }
    #expect(try phone.posted == ["1.00"] || (name == "outbox.db" && phone.stores.hasDamagedOutbox && isKept))
  }
}
