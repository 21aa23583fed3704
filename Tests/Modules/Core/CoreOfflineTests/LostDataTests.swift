import BankTestKit
import CoreAuth
import CoreBackend
import CoreHTTP
import CoreOffline
import CoreStorage
import DomainAccount
import DomainPayment
import Operations
import Queries
import SandboxBank
import ServiceErrors
import SessionModel
import TestSupport
import Testing

/// When the bank or the device loses data, the app neither hides that nor shows old figures as fresh.
@MainActor
struct LostDataTests {
  private let phone: Phone
  private let history: Feed<Transaction>

  init() async throws {
    phone = try await Phone.signedIn()
    _ = phone.provideAccounts()
    await phone.sync()
    history = CachedAccounts.history(try phone.atBank(CachedAccounts.feed)[0].id)
  }

  @Test(arguments: [0, 1, 12])
  func aRestoredBankIsFetchedAgainEvenOnceItsSequenceHasCaughtUp(laterPayments: Int) async throws {
    try phone.bank.backUp(to: phone.folder["backup.db"])
    _ = try await phone.transfer(cents: 1111).perform(.send)
    await phone.sync()
    try phone.restoreBank(from: phone.folder["backup.db"])
    let other = try await Phone.signedIn(beside: phone)
    for _ in 0..<laterPayments { _ = try await other.transfer(cents: 100).perform(.send) }
    await phone.sync()
    #expect(try phone.backend.list(CachedAccounts.feed).read()?.value == phone.atBank(CachedAccounts.feed))
    #expect(try phone.backend.list(history).read()?.value == phone.atBank(history))
  }

  @Test(arguments: [false, true])
  func aResultThatCameAsTheAppLockedIsWhatTheBankSaysAfterTheUnlock(isRestored: Bool) async throws {
    try phone.bank.backUp(to: phone.folder["backup.db"])
    phone.network.fault = { [unowned phone] request in
      if request.target == "/v1/transfers" { phone.session.lock(because: .idle) }
      return nil
    }
    _ = try await phone.transfer(cents: 1111).perform(.send)
    await phone.work.settled()
    try #require(phone.posted == ["11.11"])
    if isRestored { try phone.restoreBank(from: phone.folder["backup.db"]) }

    try await phone.unlock()
    await phone.outbox.drain(.now)
    #expect(try phone.pending.map(\.state) == [isRestored ? .failed(.notDelivered) : .done])
    #expect(try phone.posted == (isRestored ? [] : ["11.11"]))
  }

  @Test func aCopyWhoseCursorIsRefusedIsOutdatedUntilItIsFetchedAgain() async throws {
    try phone.bank.expireCursors()
    phone.network.fault = { $0.query["cursor"] == nil ? .unreachable : nil }
    await phone.sync()
    #expect(try phone.backend.list(CachedAccounts.feed).read()?.isOutdated == true)
  }

  @Test func aWriteThatAScreenStillHoldsCountsForASignOut() async throws {
    let transfer = try phone.transfer(cents: 60_000)
    #expect(await transfer.perform(.send) == .needsCode(nil))
    #expect(try phone.pending == [] && phone.outbox.unfinished.read()?.value.count == 1)
    _ = await transfer.perform(.abandon)
  }

  @Test func aBankThatLostNothingKeepsItsCursors() async throws {
    try phone.bank.backUp(to: phone.folder["backup.db"])
    try phone.restoreBank(from: phone.folder["backup.db"])
    let before = phone.network.sent.count
    await phone.sync()
    #expect(phone.network.sent.dropFirst(before).map { $0.query["cursor"] != nil } == [true, true, true, true])
  }

  @Test(arguments: [false, true])
  func aHeldResultIsListedAfterARestartUnlessItWasDrawn(wasDrawn: Bool) async throws {
    let transfer = try phone.transfer(cents: 517)
    transfer.tracking?.holdResult()
    _ = await transfer.perform(.send)
    await phone.work.settled()
    if wasDrawn { transfer.tracking?.markResultSeen() }
    try await phone.relaunch()
    #expect(try phone.pending.map(\.state) == (wasDrawn ? [] : [.done]))
  }

  @Test(arguments: [["outbox"], ["outbox", "cache"], ["outbox", "stores"]])
  func aDeletedOutboxIsReportedUntilThatIsAcknowledged(prefixes: [String]) async throws {
    phone.launch()
    for name in try phone.home.list() where prefixes.contains(where: name.hasPrefix) {
      try phone.home.remove(name)
    }
    try await phone.relaunch()
    try await phone.relaunch()
    #expect(phone.stores.hasDamagedOutbox)
    try phone.stores.acknowledgeDamage()
    try await phone.relaunch()
    #expect(!phone.stores.hasDamagedOutbox)
  }

  @Test func aSignOutIsNoDeletion() async throws {
    try await phone.session.signOut(keepingOperations: false)
    try await phone.signIn()
    #expect(!phone.stores.hasDamagedOutbox)
  }

  @Test func anOutboxThatLosesItsLogLosesNoPayment() async throws {
    await phone.goOffline()
    _ = try await phone.transfer(cents: 100, queued: true).perform(.send)
    await phone.work.settled()
    let fileAtTheCrash = try phone.folder.bytes("home/outbox.db")
    phone.launch()
    try phone.folder.write("home/outbox.db", bytes: fileAtTheCrash)
    try await phone.unlock()
    #expect(try phone.pending.map(\.state) == [.queued])
  }

  @Test func aHistoryFollowsItsBalanceOrSaysThatItIsOutdated() async throws {
    let other = try await Phone.signedIn(beside: phone)
    _ = try await other.transfer(cents: 100).perform(.send)
    #expect(await phone.backend.list(CachedAccounts.feed).refresh(.now) == nil)
    #expect(try phone.backend.list(history).read()?.value == phone.atBank(history))

    _ = try await other.transfer(cents: 200).perform(.send)
    phone.network.fault = { $0.target.contains("transactions") ? .unreachable : nil }
    #expect(await phone.backend.list(CachedAccounts.feed).refresh(.now) == nil)
    #expect(try phone.backend.list(history).read()?.isOutdated == true)

    phone.network.fault = { _ in nil }
    #expect(await phone.backend.list(history).refresh(.ifStale) == nil)
    #expect(try phone.backend.list(history).read()?.isOutdated == false)
  }

  @Test func aBalanceThatLacksTheAppsOwnPaymentSaysThatItIsOutdated() async throws {
    phone.network.fault = { $0.target.contains("feeds") ? .unreachable : nil }
    _ = try await phone.transfer(cents: 100).perform(.send)
    await phone.work.settled()
    #expect(try phone.backend.list(CachedAccounts.feed).read()?.isOutdated == true)
  }
}
