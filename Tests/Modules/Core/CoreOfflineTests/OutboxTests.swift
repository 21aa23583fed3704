import BankTestKit
import CoreAPI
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

  private func failTransfers(with fault: FakeNetwork.Fault) {
    phone.network.fault = { $0.target == "/v1/transfers" ? fault : nil }
  }

  @Test(arguments: [FakeNetwork.Fault.loseRequest, .stall, .delay, .status(503), .status(429), .status(408)])
  func afterThreeRetriesOfOneKeyItIsVoidedSoNoLateRequestPosts(fault: FakeNetwork.Fault) async throws {
    failTransfers(with: fault)
    #expect(try await phone.transfer(cents: 100).perform(.send) == .failed(.notDelivered))
    phone.network.deliverLate()
    let keys = phone.network.sent.compactMap { $0.headers["idempotency-key"] }
    #expect(try keys.count == 4 && Set(keys).count == 1 && phone.posted.isEmpty)
  }

  @Test func aWriteWhoseBodyCannotBeEncodedIsNeitherStoredNorSent() async throws {
    enum Kind: String { case rename }
    struct Unencodable: Encodable {
      func encode(to encoder: any Encoder) throws { throw CancellationError() }
    }
    let write = Write<String>(Kind.rename, "PUT", ["things"], body: Unencodable())
    #expect(await phone.backend.submission(write).perform(.send) == .failed(.notDelivered))
    #expect(phone.network.count("/v1/things") == 0)
    #expect(try phone.pending.isEmpty)
  }

  @Test func anUnreadableSuccessIsSettledAndNotBelieved() async throws {
    failTransfers(with: .garbleReply)
    #expect(
      try await phone.transfer(cents: 100).perform(.send).map(\.reference) == .done(phone.bank.postings()[0].reference))
  }

  @Test func afterARestartAnImmediatePaymentIsOnlySettled() async throws {
    phone.network.fault = { _ in .delay }
    #expect(try await phone.transfer(cents: 100).perform(.send) == .unknown)
    phone.network.fault = { _ in nil }
    phone.launch()
    try await phone.unlock()
    phone.network.deliverLate()
    #expect(try phone.network.count("/v1/transfers") == 4 && phone.posted.isEmpty)
    #expect(try phone.pending.map(\.state) == [.failed(.notDelivered)])
  }

  @Test func aRefusedEntryDoesNotBlockThoseBehindIt() async throws {
    await phone.goOffline()
    for cents: Int64 in [100, 99_999_999, 300] {
      _ = try await phone.transfer(cents: cents, queued: true).perform(.send)
    }
    await phone.goOnline()
    #expect(try phone.posted == ["1.00", "3.00"] && phone.pending.map { $0.state == .done } == [true, false, true])
  }

  @Test func aQueuedEntryHasFiveRetriesAndObeysRetryAfter() async throws {
    failTransfers(with: .status(429, retryAfter: 900))
    #expect(try await phone.transfer(cents: 100, queued: true).perform(.send) == .queued)
    for sent in 1...6 {
      await phone.outbox.drain(.now)
      #expect(phone.network.count("/v1/transfers") == sent)
      phone.time.advance(by: 901)
    }
    #expect(try phone.pending.map(\.state) == [.failed(.notDelivered)])
  }

  @Test func anOperationWhoseScreenIsGoneIsSettledWithoutBeingAskedFor() async throws {
    #expect(try await phone.transfer(cents: 60_000).perform(.send) == .needsCode(nil))
    await phone.tick()
    #expect(try phone.pending.map(\.state) == [.failed(.notDelivered)])
  }

  @Test func anOpenBreakerStopsSyncsButNeverAPayment() async throws {
    _ = phone.provideAccounts()
    phone.network.fault = { _ in .status(500) }
    for _ in 1...5 { await phone.engine.sync() }
    #expect(phone.network.count("/v1/feeds") == 12 && phone.client.monitor.state == .degraded)
    phone.network.fault = { _ in nil }
    _ = try await phone.transfer(cents: 100).perform(.send)
    #expect(try phone.posted == ["1.00"] && phone.client.monitor.state == .available)
  }

  @Test func aFullDiskIsAnErrorThatLosesNothing() async throws {
    await phone.goOffline()
    phone.storageOptions.pageLimit = 8
    phone.launch()
    try await phone.unlock()
    var accepted = 0
    while accepted < 400, case .queued = try await phone.transfer(cents: 100, queued: true).perform(.send) {
      accepted += 1
    }
    #expect(try await phone.transfer(cents: 777, queued: true).perform(.send) == .failed(.storageFull))
    phone.storageOptions.pageLimit = nil
    phone.network.fault = { _ in nil }
    phone.launch()
    try await phone.unlock()
    #expect(try accepted > 0 && phone.posted == Array(repeating: "1.00", count: accepted))
  }
}
