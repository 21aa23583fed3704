import BankTestKit
import CoreBackend
import CoreHTTP
import Operations
import Primitives
import Queries
import SandboxBank
import ServiceErrors
import Testing

/// `If-Match` under the rules of idempotency.
@MainActor
struct EditConflictTests {
  private enum Kind: String {
    case reschedule
  }

  private struct StandingOrder: Decodable {
    let id: String
    let note: String?
    let etag: String
  }

  private struct Change: Encodable {
    let amount: [String: String] = ["amount": "5.00", "currency": "USD"]
    let note: String
  }

  private let feed: Feed<StandingOrder> = Feed("scheduled-transfers", freshness: 900)
  private let phone: Phone

  init() async throws {
    phone = try await Phone.signedIn()
  }

  private func orderAtBank() throws -> StandingOrder {
    try phone.atBank(feed)[0]
  }

  private func save(note: String, over order: StandingOrder) async -> OperationOutcome<Nothing> {
    let write = Write<Nothing>(Kind.reschedule, "PUT", [feed.name, order.id], body: Change(note: note))
    return await phone.backend.submission(write.changing(feed.name).ifMatch(EntityTag(order.etag))).perform(.send)
  }

  @Test func aRetryOfASuccessDoesNotConflictWithItself() async throws {
    var faults: [FakeNetwork.Fault] = [.loseReply]
    phone.network.fault = { $0.method == "PUT" ? faults.popLast() : nil }
    let seen = try orderAtBank()
    #expect(await save(note: "A", over: seen) == .done(Nothing()))
    #expect(phone.network.sent.compactMap { $0.headers["if-match"] } == [seen.etag, seen.etag])
  }

  @Test func aConflictIsStoredSoItsKeyIsRefusedEvenOnceTheVersionIsBack() async throws {
    _ = await save(note: "A", over: try orderAtBank())
    let seen = try orderAtBank()
    _ = await save(note: "B", over: seen)
    #expect(await save(note: "C", over: seen) == .failed(.conflict))
    let refused = try #require(phone.network.sent.last { $0.method == "PUT" })
    _ = await save(note: "A", over: try orderAtBank())
    #expect(try orderAtBank().etag == seen.etag)
    #expect(phone.bank.respond(to: refused).status == 412)
    #expect(try orderAtBank().note == "A")
  }

  @Test func aConflictShowsThatTheCachedCopyIsOutdated() async throws {
    let seen = try orderAtBank()
    _ = await save(note: "A", over: seen)
    await phone.work.settled()
    #expect(await phone.backend.list(feed).refresh(.now) == nil)
    #expect(await save(note: "B", over: seen) == .failed(.conflict))
    #expect(try phone.backend.list(feed).read()?.isOutdated == true)
  }
}
