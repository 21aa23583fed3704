import BankTestKit
import CoreAuth
import CoreBackend
import CoreHTTP
import CoreOffline
import CoreStorage
import DomainAccount
import Operations
import Queries
import SandboxBank
import ServiceErrors
import SessionModel
import Synchronization
import Testing

/// No figure that may be behind the bank passes as fresh. Each test runs with `settle` and with `replay`.
@MainActor
struct FreshnessTests {
  private final class Disk: Sendable {
    let isFull: Atomic<Bool> = Atomic(false)
  }

  private let disk: Disk = Disk()
  private let phone: Phone

  init() throws {
    phone = try Phone()
    phone.storageOptions.onCommit = { [disk] (_) throws(ServiceError) in
      if disk.isFull.load(ordering: .relaxed) { throw .storageFull }
    }
  }

  private func signIn(replays: Bool) async throws {
    if replays { phone.useOrdinaryBank() }
    _ = phone.provideAccounts()
    try await phone.signIn()
  }

  /// Whether the balances pass as fresh, and whether the first account's history does.
  private func freshness() throws -> [Bool] {
    let account = try phone.atBank(CachedAccounts.feed)[0]
    let balances = try #require(try phone.backend.list(CachedAccounts.feed).read())
    let history = try #require(try phone.backend.list(CachedAccounts.history(account.id)).read())
    return [!balances.isOutdated && !balances.isInDoubt, !history.isOutdated && !history.isInDoubt]
  }

  private func expectWarningsAlsoAfterALockAndARestart() async throws {
    await phone.work.settled()
    #expect(try freshness() == [false, false])
    phone.network.fault = { _ in .unreachable }
    phone.session.lock(because: .requested)
    try await phone.unlock()
    #expect(try freshness() == [false, false])
    try await phone.relaunch()
    #expect(try freshness() == [false, false])
  }

  private func expectFreshFiguresOnceAllIsWell() async throws {
    disk.isFull.store(false, ordering: .relaxed)
    await phone.goOnline()
    try await phone.outbox.sendNow()
    #expect(try freshness() == [true, true])
    #expect(try phone.backend.list(CachedAccounts.feed).read()?.value == phone.atBank(CachedAccounts.feed))
    #expect(try phone.posted == ["1.00"])
  }

  /// The disk fills up before the result is stored, or before the balance is.
  @Test(arguments: [false, true], ["/v1/transfers", "/v1/feeds/accounts"])
  func aTransferThatPostsOnAFullDisk(replays: Bool, target: String) async throws {
    try await signIn(replays: replays)
    phone.network.fault = { [disk] request in
      if request.target.hasPrefix(target) { disk.isFull.store(true, ordering: .relaxed) }
      return nil
    }
    _ = try await phone.transfer(cents: 100).perform(.send)
    try await expectWarningsAlsoAfterALockAndARestart()
    try await expectFreshFiguresOnceAllIsWell()
  }

  @Test(arguments: [false, true])
  func aPaymentInDoubtWarnsEvenAfterAFetchSinceItMayStillArrive(replays: Bool) async throws {
    try await signIn(replays: replays)
    phone.network.fault = { $0.method == "GET" ? nil : .delay }
    #expect(try await phone.transfer(cents: 100).perform(.send) == .unknown)
    await phone.sync()
    phone.network.deliverLate()
    try await expectWarningsAlsoAfterALockAndARestart()
    try await expectFreshFiguresOnceAllIsWell()
  }

  @Test(arguments: [false, true])
  func aFetchThatBeganBeforeAWriteAndEndsAfterIt(replays: Bool) async throws {
    try await signIn(replays: replays)
    var duringFetch: (@MainActor () async throws -> Void)?
    phone.launch { request, forward in
      let response = try await forward(request)
      let work = duringFetch
      duringFetch = nil
      try await work?()
      return response
    }
    try await phone.unlock()
    duringFetch = { [phone] in
      _ = try await phone.transfer(cents: 100).perform(.send)
      phone.network.fault = { _ in .unreachable }
    }
    var seen: [[Bool]?] = []
    let balances = phone.backend.list(CachedAccounts.feed)
    let subscription = Subscription(to: balances.signals) { seen.append(try? freshness()) }
    _ = await balances.refresh(.now)
    await phone.work.settled()
    withExtendedLifetime(subscription) {}
    #expect(!seen.isEmpty && seen.allSatisfy { $0 == [false, false] })
    try await expectWarningsAlsoAfterALockAndARestart()
    try await expectFreshFiguresOnceAllIsWell()
  }

  @Test(arguments: [false, true])
  func aWriteThatCannotHaveChangedAnythingLeavesTheFiguresFresh(replays: Bool) async throws {
    try await signIn(replays: replays)
    _ = try await phone.transfer(cents: 900_000_000).perform(.send)
    await phone.goOffline()
    #expect(try await phone.transfer(cents: 100, queued: true).perform(.send) == .queued)
    await phone.work.settled()
    #expect(try freshness() == [true, true])
  }

  @Test func aFetchThatCannotBeStoredLeavesAWarning() async throws {
    try await signIn(replays: false)
    try phone.bank.charge("5", at: "Kiosk", by: "demo")
    disk.isFull.store(true, ordering: .relaxed)
    #expect(await phone.backend.list(CachedAccounts.feed).refresh(.now) == .storageFull)
    #expect(try freshness() == [false, false])
  }
}
