import BankTestKit
import CoreAPI
import CoreAssembly
import CoreBackend
import CoreHTTP
import CoreOffline
import CoreStorage
import DomainPayment
import Operations
import Queries
import SandboxBank
import ServiceErrors
import SessionModel
import Testing

@MainActor
struct OutboxTests {
  private let phone: Phone

  init() async throws { phone = try await Phone.signedIn() }

  private func strike(_ mishap: Wire.Mishap) { phone.wire.mishap = { $0.target == "/v1/transfers" ? mishap : nil } }

  @Test(arguments: [Wire.Mishap.loseRequest, .stall, .delay, .status(503), .status(429), .status(408)])
  func afterThreeRetriesOfOneKeyItIsVoidedSoNoLateRequestPosts(mishap: Wire.Mishap) async throws {
    strike(mishap)
    #expect(try await phone.transfer(cents: 100).take(.send) == .failed(.notDelivered))
    phone.wire.deliverLate()
    let keys = phone.wire.sent.compactMap { $0.headers["idempotency-key"] }
    #expect(try keys.count == 4 && Set(keys).count == 1 && phone.posted.isEmpty)
  }

  @Test func anUnreadableSuccessIsSettledAndNotBelieved() async throws {
    strike(.garbleReply)
    #expect(
      try await phone.transfer(cents: 100).take(.send).map(\.reference) == .done(phone.bank.postings()[0].reference))
  }

  @Test func afterARestartAnImmediatePaymentIsOnlySettled() async throws {
    phone.wire.mishap = { _ in .delay }
    #expect(try await phone.transfer(cents: 100).take(.send) == .unknown)
    phone.wire.mishap = { _ in nil }
    phone.launch()
    try await phone.unlock()
    phone.wire.deliverLate()
    #expect(try phone.wire.count("/v1/transfers") == 4 && phone.posted.isEmpty)
    #expect(try phone.pending.map(\.state) == [.failed(.notDelivered)])
  }

  @Test func aRefusedEntryDoesNotBlockThoseBehindIt() async throws {
    await phone.goOffline()
    for cents: Int64 in [100, 99_999_999, 300] { _ = try await phone.transfer(cents: cents, queued: true).take(.send) }
    await phone.goOnline()
    #expect(try phone.posted == ["1.00", "3.00"] && phone.pending.map { $0.state == .done } == [true, false, true])
  }

  @Test func aQueuedEntryHasFiveRetriesAndObeysRetryAfter() async throws {
    strike(.status(429, retryAfter: 900))
    #expect(try await phone.transfer(cents: 100, queued: true).take(.send) == .queued)
    for sent in 1...6 {
      await phone.services.outbox.drain(.now)
      #expect(phone.wire.count("/v1/transfers") == sent)
      phone.time.advance(by: 901)
    }
    #expect(try phone.pending.map(\.state) == [.failed(.notDelivered)])
  }

  @Test func anOperationWhoseScreenIsGoneIsSettledWithoutBeingAskedFor() async throws {
    #expect(try await phone.transfer(cents: 60_000).take(.send) == .needsCode(nil))
    phone.lifecycle?.tick()
    await phone.services.work.settled()
    #expect(try phone.pending.map(\.state) == [.failed(.notDelivered)])
  }

  @Test func anOpenBreakerStopsSyncsButNeverAPayment() async throws {
    _ = phone.provideAccounts()
    phone.wire.mishap = { _ in .status(500) }
    for _ in 1...5 { await phone.services.engine.sync() }
    #expect(phone.wire.count("/v1/feeds") == 12 && phone.services.client.monitor.state == .degraded)
    phone.wire.mishap = { _ in nil }
    _ = try await phone.transfer(cents: 100).take(.send)
    #expect(try phone.posted == ["1.00"] && phone.services.client.monitor.state == .available)
  }

  @Test func aFullDiskIsAnErrorThatLosesNothing() async throws {
    await phone.goOffline()
    phone.environment.storage.pageLimit = 8
    phone.launch()
    try await phone.unlock()
    var accepted = 0
    while accepted < 400, case .queued = try await phone.transfer(cents: 100, queued: true).take(.send) {
      accepted += 1
    }
    #expect(try await phone.transfer(cents: 777, queued: true).take(.send) == .failed(.storageFull))
    phone.environment.storage.pageLimit = nil
    phone.wire.mishap = { _ in nil }
    phone.launch()
    try await phone.unlock()
    #expect(try accepted > 0 && phone.posted == Array(repeating: "1.00", count: accepted))
  }
}
