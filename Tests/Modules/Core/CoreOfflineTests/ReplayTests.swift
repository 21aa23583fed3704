import BankTestKit
import CoreAuth
import CoreBackend
import CoreHTTP
import CoreOffline
import DomainAccount
import DomainPayment
import Foundation
import Operations
import Primitives
import Queries
import SandboxBank
import ServiceErrors
import SessionModel
import Testing

/// Writes at a bank that knows nothing but `Idempotency-Key`.
@MainActor
struct ReplayTests {
  private let phone: Phone

  init() async throws {
    phone = try await Phone.atOrdinaryBank()
    _ = phone.provideAccounts()
    await phone.sync()
  }

  private var sentTransfers: [HTTPRequest] { phone.network.sent.filter { $0.target == "/v1/transfers" } }

  /// The transfers meet these faults in turn, and then none.
  private func failTransfers(with faults: [FakeNetwork.Fault]) {
    var remaining = faults[...]
    phone.network.fault = { $0.target == "/v1/transfers" ? remaining.popFirst() : nil }
  }

  /// A transfer of 1.00 whose four attempts all met this fault.
  @discardableResult
  private func transferInDoubt(_ fault: FakeNetwork.Fault) async throws -> Submission<PaymentReceipt> {
    failTransfers(with: Array(repeating: fault, count: 4))
    let submission = try phone.transfer(cents: 100)
    #expect(await submission.perform(.send) == .unknown)
    await phone.work.settled()
    phone.network.fault = { _ in nil }
    return submission
  }

  @Test func aSuccessEndsItAndRefreshesTheDeclaredFeedsAndTheirChildren() async throws {
    let outcome = try await phone.transfer(cents: 100).perform(.send)
    await phone.work.settled()
    #expect(try outcome.map(\.reference) == .done(phone.bank.postings()[0].reference))
    let accounts = try phone.atBank(CachedAccounts.feed)
    #expect(try phone.backend.list(CachedAccounts.feed).read()?.value == accounts)
    let history = CachedAccounts.history(accounts[1].id)
    #expect(try phone.backend.list(history).read()?.value == phone.atBank(history))
    #expect(try phone.pending == [] && phone.network.count("/v1/operations") == 0)
  }

  @Test func aWriteThatDeclaresNoFeedsRefreshesThemAll() async throws {
    enum Kind: String {
      case rename
    }
    let path = ["accounts", try phone.atBank(CachedAccounts.feed)[0].id, "nickname"]
    _ = await phone.backend.submission(Write<Nothing>(Kind.rename, "PUT", path, body: ["nickname": "Rent"])).perform(
      .send)
    await phone.work.settled()
    #expect(try phone.backend.list(CachedAccounts.feed).read()?.value[0].nickname == "Rent")
  }

  @Test(arguments: [(201, ""), (202, #"{"status":"accepted"}"#), (204, ""), (200, "OK")])
  func aSuccessNeedsNoReceipt(status: Int, body: String) async throws {
    phone.network.ordinaryBank?.rewriteSuccess = { _ in HTTPResponse(status, body: body.data) }
    #expect(try await phone.rename(to: "Rent").perform(.send) == .done(Nothing()))
    let transfer = try phone.transfer(cents: 100)
    #expect(await transfer.perform(.send) == .doneWithoutReceipt)
    #expect(await transfer.perform(.check) == .doneWithoutReceipt)
    await phone.work.settled()
    #expect(transfer.tracking?.operation?.state == .done)
    #expect(try phone.pending == [] && sentTransfers.count == 1)
  }

  @Test(arguments: [
    (200, "\n<!DOCTYPE html><p>Rejected"), (403, "<h1>Blocked</h1>"), (200, "\u{FEFF}Sorry. <p>Rejected"), (302, ""),
    (303, ""),
  ])
  func aWebPageOrARedirectEndsNothing(status: Int, body: String) async throws {
    phone.network.ordinaryBank?.rewriteSuccess = { _ in HTTPResponse(status, body: body.data) }
    let transfer = try phone.transfer(cents: 100)
    #expect(await transfer.perform(.send) == .unknown)
    #expect(transfer.tracking?.operation?.remedy == .resend)
  }

  @Test(arguments: [("Request rejected", PendingOperation.State.unknown), ("", .done), ("{}", .done)])
  func aBodyThatIsLabelledAsHTMLIsAPageUnlessItIsEmptyOrJSON(body: String, state: PendingOperation.State) async throws {
    phone.network.ordinaryBank?.rewriteSuccess = { _ in HTTPResponse(200, type: "text/html", body: body.data) }
    let transfer = try phone.transfer(cents: 100)
    _ = await transfer.perform(.send)
    #expect(transfer.tracking?.operation?.state == state)
  }

  @Test func onePressIsOneRequestWithItsRetries() async throws {
    try await transferInDoubt(.loseRequest)
    phone.network.fault = { _ in .loseRequest }
    await #expect(throws: ServiceError.bankUnavailable) { try await phone.outbox.sendNow() }
    #expect(sentTransfers.count == 8)
  }

  @Test func aDuplicateThatIsDoneStillWarnsUntilItHasBeenSeen() async throws {
    try await transferInDoubt(.loseReply)
    try await phone.outbox.sendNow()
    #expect(try phone.transfer(cents: 100).hasPendingDuplicate)
    try phone.outbox.dismiss(phone.pending[0].id)
    #expect(try !phone.transfer(cents: 100).hasPendingDuplicate)
  }

  @Test func aRefusalOfTheFirstAttemptEndsIt() async throws {
    let transfer = try phone.transfer(cents: 900_000_000)
    guard case .failed(.refused) = await transfer.perform(.send) else {
      Issue.record("it did not fail")
      return
    }
    #expect(sentTransfers.count == 1)
  }

  @Test(arguments: [400, 403, 404, 410, 422], [false, true])
  func aRefusalAfterAnAttemptInDoubtEndsNothing(status: Int, isQueued: Bool) async throws {
    failTransfers(with: [.loseReply, .status(status)])
    _ = try await phone.transfer(cents: 100, queued: isQueued).perform(.send)
    await phone.outbox.drain(.now)
    #expect(try phone.pending.map(\.state) == [.unknown])
    #expect(try phone.pending[0].lastRefusal != nil)
    try await phone.outbox.sendNow()
    #expect(try phone.pending.map(\.state) == [.done] && phone.posted == ["1.00"])
  }

  @Test func anExpiredTokenPutsNothingInDoubt() async throws {
    try phone.bank.expireAccessTokens()
    let transfer = try phone.transfer(cents: 900_000_000)
    _ = await transfer.perform(.send)
    #expect(transfer.tracking?.operation?.state.hasEnded == true)
  }

  @Test(arguments: [
    FakeNetwork.Fault.loseReply, .loseRequest, .delay, .stall,
    .status(408), .status(409), .status(429), .status(502),
  ])
  func theSameKeyAndBytesResolveIt(fault: FakeNetwork.Fault) async throws {
    let transfer = try await transferInDoubt(fault)
    phone.network.deliverLate()
    #expect(try await transfer.perform(.check).map(\.reference) == .done(phone.bank.postings()[0].reference))
    #expect(try phone.posted == ["1.00"])
    #expect(Set(sentTransfers.map { $0.identity + ($0.headers["idempotency-key"] ?? "").data }).count == 1)
  }

  @Test func whileUnlockedTheAppSendsItAgainAndTheScreenStillGetsItsReceipt() async throws {
    let transfer = try await transferInDoubt(.loseRequest)
    phone.time.advance(by: 60)
    await phone.tick()
    #expect(try phone.posted == ["1.00"])
    #expect(try await transfer.perform(.check).map(\.reference) == .done(phone.bank.postings()[0].reference))
    #expect(sentTransfers.count == 5)
  }

  @Test func theBackgroundAndAPressObeyRetryAfter() async throws {
    failTransfers(with: [.status(429, retryAfter: 120)])
    #expect(try await phone.transfer(cents: 100).perform(.send) == .unknown)
    await phone.outbox.drain(.now)
    await #expect(throws: ServiceError.bankUnavailable) { try await phone.outbox.sendNow() }
    #expect(sentTransfers.count == 1)
    phone.time.advance(by: 121)
    await phone.tick()
    #expect(try phone.posted == ["1.00"])
  }

  @Test(arguments: [true, false])
  func afterARestartOrALockOnlyAPressSendsIt(restarts: Bool) async throws {
    try await transferInDoubt(.loseRequest)
    if restarts { phone.launch() } else { phone.session.lock(because: .requested) }
    try await phone.unlock()
    phone.time.advance(by: 200)
    _ = await phone.outbox.pending.refresh(.now)
    #expect(try phone.posted == [] && !phone.outbox.hasWorkDue)
    #expect(try phone.pending.map(\.remedy) == [.resend])
    try await phone.outbox.sendNow()
    #expect(try phone.posted == ["1.00"] && phone.pending.map(\.state) == [.done])
  }

  @Test(arguments: [(TimeInterval.hours(23), 5), (.hours(24), 4), (.days(3), 4)], [false, true])
  func pastTheKeysLifetimeItIsNeverSentAgain(wait: (time: TimeInterval, sends: Int), restarts: Bool) async throws {
    let transfer = try await transferInDoubt(.loseReply)
    phone.time.advance(by: wait.time)
    if restarts {
      try await phone.relaunch()
      try await phone.outbox.sendNow()
    } else {
      _ = await transfer.perform(.check)
    }
    #expect(try sentTransfers.count == wait.sends && phone.posted == ["1.00"])
    guard wait.sends == 4 else { return }
    #expect(try phone.pending.map(\.remedy) == [.checkHistory])
    try phone.outbox.dismiss(phone.pending[0].id)
    #expect(try phone.pending == [])
  }

  @Test func aQueuedWritesKeyAgesFromItsFirstAttempt() async throws {
    await phone.goOffline()
    _ = try await phone.transfer(cents: 100, queued: true).perform(.send)
    _ = try await phone.transfer(cents: 200, queued: true).perform(.send)
    await phone.work.settled()
    phone.time.advance(by: .days(2))
    failTransfers(with: [.loseReply])
    await phone.outbox.drain(.now)
    #expect(try phone.pending.map(\.isOpen) == [true, true])
    phone.time.advance(by: .days(2))
    await phone.outbox.drain(.now)
    #expect(try phone.pending.map(\.remedy) == [.checkHistory, .settle])
    #expect(try phone.posted == ["1.00", "2.00"])
  }

  @Test func aClockThatMovedBackCannotMakeAKeyYoungAgain() async throws {
    try await transferInDoubt(.loseReply)
    phone.time.advance(by: -.hours(1))
    await phone.outbox.drain(.now)
    phone.time.advance(by: .hours(1))
    try await phone.outbox.sendNow()
    #expect(try sentTransfers.count == 4 && phone.pending.map(\.remedy) == [.checkHistory])
  }

  @Test func thePersonIsSentToTheirHistoryOnlyOnceThatIsStored() async throws {
    try await transferInDoubt(.loseReply)
    phone.time.advance(by: .days(2))
    #expect(try phone.pending.map(\.isOpen) == [true])
    await phone.outbox.drain(.ifStale)
    #expect(try phone.pending.map(\.remedy) == [.checkHistory])
  }

  @Test func cancellingNeverClaimsThatItWasNotDone() async throws {
    try await transferInDoubt(.loseReply)
    try await phone.outbox.cancel(phone.pending[0].id)
    try await phone.relaunch()
    try await phone.outbox.sendNow()
    #expect(try phone.pending.map(\.state) == [.unknown] && phone.pending.map(\.remedy) == [.checkHistory])
    #expect(sentTransfers.count == 4)
    #expect(try phone.transfer(cents: 100).hasPendingDuplicate)
  }

  @Test func aChallengeThatIsAbandonedFailsForCertain() async throws {
    let transfer = try phone.transfer(cents: 60_000)
    #expect(await transfer.perform(.send) == .needsCode(nil))
    #expect(await transfer.perform(.abandon) == .failed(.cancelled))
  }

  @Test func aLostRequestAfterAChallengeNeedsNoSecondCode() async throws {
    let transfer = try phone.transfer(cents: 60_000)
    #expect(await transfer.perform(.send) == .needsCode(nil))
    failTransfers(with: Array(repeating: .loseRequest, count: 4))
    #expect(try await transfer.perform(.verify(code: Secret(phone.code()))) == .unknown)
    #expect(try await transfer.perform(.check).map(\.reference) == .done(phone.bank.postings()[0].reference))
  }

  @Test func anEntryInDoubtOutlivesASignOutThatKeepsIt() async throws {
    try await transferInDoubt(.loseRequest)
    try await phone.session.signOut(keepingOperations: true)
    try await phone.unlock()
    try await phone.signIn()
    #expect(try phone.posted == [] && phone.pending.map(\.remedy) == [.resend])
  }

  @Test func aProfileThatChangesToReplayOffersWhatSettlingCouldNotResolve() async throws {
    phone.dialect = .settle
    try await phone.relaunch()
    #expect(try await phone.transfer(cents: 100).perform(.send) == .unknown)
    #expect(try await phone.transfer(cents: 200).perform(.send) == .unknown)
    await #expect(throws: ServiceError.self) { try await phone.outbox.cancel(phone.pending[1].id) }
    phone.dialect = .replay(keyLifetime: OrdinaryBank.keyLifetime)
    try await phone.relaunch()
    #expect(try phone.pending.map(\.remedy) == [.resend, .checkHistory])
    try await phone.outbox.sendNow()
    #expect(try phone.pending.map(\.state) == [.done, .unknown] && phone.posted == ["1.00", "2.00"])
  }

  @Test(arguments: [(TimeInterval.hours(1), PendingOperation.State.done), (.days(2), .unknown)])
  func aProfileThatChangesToSettleAsksOnlyAboutKeysThatTheBankStillHas(
    wait: TimeInterval, state: PendingOperation.State
  ) async throws {
    try await transferInDoubt(.loseReply)
    phone.network.ordinaryBank = nil
    phone.dialect = .settle
    phone.time.advance(by: wait)
    try await phone.relaunch()
    #expect(try phone.pending.map(\.state) == [state] && phone.pending.map(\.isOpen) == [false])
  }
}
