import BankTestKit
import CoreBackend
import CoreOffline
import DomainAccount
import Primitives
import Queries
import SandboxBank
import ServiceErrors
import Testing

@MainActor
struct IndexTests {
  private let phone: Phone
  private let plain: Feed<Transaction>

  /// Enough for several blocks and several pages of a sync.
  init() async throws {
    phone = try Phone(transactions: 700, hasProducts: true)
    phone.syncPageSize = 300
    try await phone.signIn()
    plain = CachedAccounts.history(try phone.atBank(CachedAccounts.feed)[0].id)
  }

  private func indexed(version: Int = 1) -> Feed<Transaction> {
    plain.indexed(version: version) { transaction in
      FeedIndex.Entry(
        day: transaction.day, text: "v\(version) \(transaction.counterparty) " + String(repeating: ".", count: 99))
    }
  }

  private func sync(_ feed: Feed<Transaction>) async {
    phone.feeds = [feed.any]
    await phone.sync()
  }

  /// What the scope alone lets through, oldest first. Pages and a scan must agree on it.
  private func ids(in scope: ListScope, of feed: Feed<Transaction>) async throws -> [String] {
    let list = phone.backend.paged(feed).narrowed(to: scope)
    var scanned: [String] = []
    try await list.scan { scanned += $0.items.map(\.id) }
    var paged: [String] = []
    var start: Int64?
    repeat {
      let page = try await list.page(start, 40) { _ in true }
      paged += page.items.map(\.id)
      start = page.next
    } while start != nil
    #expect(paged.reversed() == scanned)
    return scanned
  }

  private func idsAtBank(where isWanted: (Transaction) -> Bool) throws -> [String] {
    try phone.atBank(plain).filter(isWanted).map(\.id)
  }

  @Test func aScopeReadsOnlyItsOwnItems() async throws {
    await sync(indexed())
    let first = try #require(Day(iso: "2026-06-01"))
    let last = try #require(Day(iso: "2026-06-30"))
    let june = try idsAtBank { (first...last).contains($0.day) }
    #expect(june.count == 60)
    #expect(try await ids(in: ListScope(firstDay: first, lastDay: last), of: indexed()) == june)
    let eitherShop = ListScope(terms: [["Noodle", "Transit"], ["v1"]])
    let expected = try idsAtBank { ["Noodle House", "City Transit"].contains($0.counterparty) }
    #expect(try await ids(in: eitherShop, of: indexed()) == expected)
    #expect(try await ids(in: ListScope(terms: [["Noodle"], ["Transit"]]), of: indexed()).isEmpty)
  }

  @Test(arguments: ["booked", "expired cursor", "synced with no index", "new version"])
  func theIndexFollowsTheFeed(event: String) async throws {
    await sync(indexed())
    try phone.bank.charge("5", at: "Kiosk", by: "demo")
    await sync(event == "synced with no index" ? plain : indexed())
    if event == "booked" { try phone.bank.runAhead(days: 3) }
    if event == "expired cursor" { try phone.bank.expireCursors() }
    let version = event == "new version" ? 2 : 1
    let feed = indexed(version: version)
    await sync(feed)
    let expected = try idsAtBank { $0.counterparty == "Kiosk" }
    #expect(expected.count == 1)
    #expect(try await ids(in: ListScope(terms: [["v\(version) Kiosk"]]), of: feed) == expected)
  }

  @Test func aCacheFromBeforeTheIndexIsReadWholeUntilItsNextSync() async throws {
    await sync(plain)
    let scope = ListScope(terms: [["Opening deposit"]])
    #expect(try await ids(in: scope, of: indexed()) == idsAtBank { _ in true })
    await sync(indexed())
    #expect(try await ids(in: scope, of: indexed()).count == 1)
  }
}
