import BankScreens
import BankTestKit
import CoreBackend
import CoreHTTP
import CoreOffline
import DomainAccount
import Foundation
import SandboxBank
import TestKit
import TestSupport
import Testing

@testable import FeatureAccounts

/// A first download that takes many pages, on a link where each page takes three seconds.
@MainActor
struct SlowLinkTests {
  @MainActor
  private final class Link {
    /// How many more pages of history arrive before the link drops.
    var pagesLeft: Int = 0
    var rewritePreviewRequest: (HTTPRequest) -> HTTPRequest = { $0 }
    /// How many more cursors are answered with 410.
    var cursorsToRefuse: Int = 0
    var secondsPerPage: TimeInterval = 3
    var didSendPage: () -> Void = {}
  }

  private let phone: Phone
  private let link: Link = Link()
  private let history: Feed<Transaction>

  init() async throws {
    phone = try Phone(transactions: 200, hasProducts: false)
    history = CachedAccounts.history(try phone.atBank(CachedAccounts.feed)[0].id)
    phone.syncPageSize = 30
    phone.launch { [link, time = phone.time, name = history.name] request, forward in
      guard request.path.last == name else { return try await forward(request) }
      guard request.query["preview"] == nil else { return try await forward(link.rewritePreviewRequest(request)) }
      guard link.pagesLeft > 0 else { throw URLError(.timedOut) }
      link.pagesLeft -= 1
      if request.query["cursor"] != nil, link.cursorsToRefuse > 0 {
        link.cursorsToRefuse -= 1
        return .text("", status: 410)
      }
      link.didSendPage()
      time.advance(by: link.secondsPerPage)
      return try await forward(request)
    }
    try await phone.signIn()
  }

  private func openHistory() async throws -> ScreenProbe {
    let app = try await phone.probe(AccountsFeature(on: phone))
    try await app.run("press account-1")
    return app
  }

  private func cacheEqualsBank() throws -> Bool {
    try phone.backend.list(history).read()?.value == phone.atBank(history)
  }

  @Test func theNewestShowFirstAndTheScreenSaysThatTheRestIsComing() async throws {
    try phone.bank.charge("7.77", at: "Kiosk", by: "demo")
    let app = try await openHistory()
    try await app.run("", expecting: common.restIsComing, "Kiosk")
    try await app.run("press transaction-1", expecting: "Kiosk | -$7.77")
    try await app.run("back; fill search opening", expecting: common.restIsComing, not: common.noMatch)

    link.pagesLeft = .max
    try await app.run("press refresh", expecting: "Opening deposit", not: common.restIsComing)
    #expect(try cacheEqualsBank())
  }

  @Test func anOldPaymentThatHasJustChangedIsNotAmongTheNewest() async throws {
    try phone.bank.charge("7.77", at: "Kiosk", by: "demo")
    for cents: Int64 in 1...35 {
      _ = try await phone.transfer(cents: cents).perform(.send)
    }
    try phone.bank.runAhead(days: 3)
    _ = try await openHistory()
    let preview = try await phone.backend.paged(history).page(nil, 100) { _ in true }
    #expect(try preview.items == phone.atBank(history).suffix(30).reversed())
  }

  @Test func noTotalOrStatementIsMadeFromAPartOfAHistory() async throws {
    link.pagesLeft = 3
    let app = try await openHistory()
    try await app.run("press statement; press export", not: common.savedAs(anyText))
    #expect(!phone.folder.has("exports/statement-2027-01-15.csv"))
    try await app.run("open accounts/spending")
    #expect(app.screen.state == .failed)

    let oldest = try phone.atBank(history)[0]
    #expect(try phone.backend.item(oldest.id, in: history).read() == nil)
    #expect(try phone.backend.list(history).read() == nil)
  }

  @Test func noStatementIsMadeBehindAPaymentInDoubt() async throws {
    link.pagesLeft = .max
    let app = try await openHistory()
    phone.network.fault = { _ in .loseReply }
    _ = try await phone.transfer(cents: 100).perform(.send)
    try await app.run("press statement; press export", not: common.savedAs(anyText))
    #expect(!phone.folder.has("exports/statement-2027-01-15.csv"))
  }

  @Test func aPaymentThatIsBookedDuringTheDownloadStaysOneRow() async throws {
    try phone.bank.charge("7.77", at: "Kiosk", by: "demo")
    link.pagesLeft = 3
    _ = try await openHistory()
    try phone.bank.runAhead(days: 3)
    // The download goes on where it stopped, so five pages are enough for the other 111 items.
    link.pagesLeft = 5
    await phone.sync()
    #expect(try cacheEqualsBank())
  }

  @Test(arguments: ["ignored=", "preview=refused"])
  func aBankWithNoPreviewShowsNothingUntilTheHistoryIsWhole(parameter: String) async throws {
    link.rewritePreviewRequest = { request in
      var request = request
      request.target.replace("preview=", with: parameter)
      return request
    }
    link.pagesLeft = 2
    let app = try await openHistory()
    #expect(app.screen.state == .failed)
    link.pagesLeft = 5
    try await app.run("press retry", expecting: "Payroll", not: common.restIsComing)
    #expect(try cacheEqualsBank())
  }

  @Test func aBalanceDoesNotWaitForTheDownload() async throws {
    var wasWholeAtRefresh: Bool?
    link.pagesLeft = .max
    link.didSendPage = { [link, phone, history] in
      link.didSendPage = {}
      phone.work.start {
        _ = await phone.backend.list(CachedAccounts.feed).refresh(.now)
        wasWholeAtRefresh = (try? phone.backend.list(history).read()) != nil
      }
    }
    _ = try await openHistory()
    #expect(wasWholeAtRefresh == false)
    #expect(try cacheEqualsBank())
  }

  /// The history has seven pages, and the charge comes just before one of them is read.
  @Test(arguments: [1, 4, 7])
  func aPushDuringTheFirstDownloadIsNeitherHeldUpNorLost(page: Int) async throws {
    var pagesSent = 0
    var wasWholeAfterPush: Bool?
    link.pagesLeft = .max
    link.didSendPage = { [unowned phone, history] in
      pagesSent += 1
      guard pagesSent == page else { return }
      #expect(throws: Never.self) { try phone.bank.charge("7.77", at: "Kiosk", by: "demo") }
      phone.work.start {
        await phone.engine.sync(named: [CachedAccounts.feed.name, history.name])
        wasWholeAfterPush = (try? phone.backend.list(history).read()) != nil
      }
    }
    let app = try await openHistory()
    try await app.run("", expecting: "Kiosk", not: common.restIsComing, common.outdated)
    #expect(wasWholeAfterPush == (page == 7))
    #expect(try cacheEqualsBank())
    #expect(try phone.backend.list(CachedAccounts.feed).read()?.value == phone.atBank(CachedAccounts.feed))
    #expect(pagesSent <= 9, "the download does not start again")
  }

  @Test func aDownloadAfterAnExpiredCursorTakesTurnsBehindAnOutdatedCopy() async throws {
    link.pagesLeft = .max
    _ = try await openHistory()
    var wasOutdatedAtRefresh: Bool?
    link.cursorsToRefuse = 1
    link.didSendPage = { [link, phone, history] in
      link.didSendPage = {}
      phone.work.start {
        _ = await phone.backend.list(CachedAccounts.feed).refresh(.now)
        wasOutdatedAtRefresh = (try? phone.backend.list(history).read())?.isOutdated
      }
    }
    #expect(await phone.backend.list(history).refresh(.now) == nil)
    await phone.work.settled()
    #expect(wasOutdatedAtRefresh == true)
    #expect(try phone.backend.list(history).read()?.isOutdated == false)
    #expect(try cacheEqualsBank())
  }

  @Test func aDownloadEndsAtABankThatRefusesItsOwnCursors() async throws {
    link.pagesLeft = 100
    link.secondsPerPage = 6
    link.cursorsToRefuse = .max
    #expect(await phone.backend.list(history).refresh(.now) == .unreadableReply)
    #expect(link.pagesLeft > 90)
  }

  @Test func aClickWaitsForOtherWorkButNotForTheDownload() async throws {
    link.pagesLeft = .max
    var balancesProblem: ServiceError? = .cancelled
    phone.work.start { [phone] in balancesProblem = await phone.backend.list(CachedAccounts.feed).refresh(.now) }
    await phone.work.settledExceptLongSteps()
    #expect(balancesProblem == nil)

    phone.work.start { [phone, history] in _ = await phone.backend.list(history).refresh(.now) }
    await phone.work.settledExceptLongSteps()
    #expect(try phone.backend.list(history).read() == nil)
    await phone.work.settled()
    #expect(try cacheEqualsBank())
  }

  @Test func quittingDoesNotWaitForTheDownload() async throws {
    link.pagesLeft = 100
    link.didSendPage = { [engine = phone.engine] in engine.stopDownloads() }
    _ = try await openHistory()
    #expect(link.pagesLeft == 98)
  }

  @Test func aPagedListShowsItsFirstPageAsThePreview() async throws {
    let phone = try await Phone.atOrdinaryBank(transactions: 12)
    phone.feeds = [CachedAccounts.pagedLists]
    phone.network.fault = { $0.query["from"] == nil ? nil : .unreachable }
    await phone.sync()
    let history = CachedAccounts.history(try phone.atBank(CachedAccounts.feed)[0].id)
    let list = phone.backend.paged(history)
    let newest = try phone.atBank(history).suffix(4).reversed()
    #expect(try await list.page(nil, 25) { _ in true }.items == Array(newest))
    #expect(try list.status.read() == nil)
  }
}
