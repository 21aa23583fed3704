import BankTestKit
import CoreAuth
import CoreBackend
import CoreHTTP
import CoreOffline
import CoreTelemetry
import Operations
import Primitives
import Queries
import SandboxBank
import ServiceErrors
import SessionModel
import TestSupport
import Testing

@MainActor
struct SessionTests {
  private let phone: Phone

  init() async throws { phone = try await Phone.signedIn() }

  private func calls(_ count: Int) async -> [Bool] {
    let tasks = (0..<count).map { _ in Task { (try? await phone.backend.fetch(["events"]) as Nothing) != nil } }
    var results: [Bool] = []
    for task in tasks { results.append(await task.value) }
    return results
  }

  @Test(arguments: [true, false])
  func fiveCallsOnAnExpiredTokenMakeOneRefresh(appKnows: Bool) async throws {
    if appKnows { phone.time.advance(by: .minutes(14)) } else { try phone.bank.expireAccessTokens() }
    let before = phone.network.count("/oauth/token")
    #expect(await calls(5) == Array(repeating: true, count: 5))
    #expect(phone.network.count("/oauth/token") == before + 1)
  }

  @Test func aLostRefreshReplySignsNoOneOut() async throws {
    try phone.bank.expireAccessTokens()
    phone.network.fault = { $0.target == "/oauth/token" ? .loseReply : nil }
    #expect(await calls(1) == [false])
    phone.network.fault = { _ in nil }
    phone.launch()
    try await phone.unlock()
    #expect(await calls(1) == [true])
  }

  @Test(arguments: ["lock", "restart", "refused refresh", "wrong pin", "a week offline", "clock back"])
  func theOutboxOutlives(event: String) async throws {
    await phone.goOffline()
    for cents: Int64 in [100, 200] {
      #expect(try await phone.transfer(cents: cents, queued: true).perform(.send) == .queued)
    }
    await phone.work.settled()
    switch event {
    case "lock": phone.session.lock(because: .idle)
    case "restart": phone.launch()
    case "refused refresh":
      try phone.bank.revokeLogins(of: "demo")
      await phone.goOnline()
      #expect(phone.session.state == .signInNeeded(.sessionEnded))
    case "wrong pin":
      phone.network.fault = { _ in .untrusted }
      await phone.outbox.drain(.now)
      #expect(phone.session.state == .locked(.untrustedConnection))
    default:
      phone.time.advance(by: event == "clock back" ? -3600 : .days(7) + 1)
      phone.launch()
      try await phone.unlock()
      #expect(phone.session.state == .signInNeeded(event == "clock back" ? .clockMovedBack : .tooLongOffline))
    }
    phone.network.fault = { _ in nil }
    if case .locked = phone.session.state { try await phone.unlock() } else { try await phone.signIn() }
    let hasExpired = event == "a week offline"
    #expect(try phone.posted == (hasExpired ? [] : ["1.00", "2.00"]))
    #expect(try phone.pending.map(\.state) == Array(repeating: hasExpired ? .failed(.expired) : .done, count: 2))
  }

  @Test func nothingIsSentAsAnotherCustomer() async throws {
    await phone.goOffline()
    _ = try await phone.transfer(cents: 100, queued: true).perform(.send)
    try await phone.session.signOut(keepingOperations: true)
    phone.network.fault = { _ in nil }
    try await phone.unlock()
    await #expect(throws: SessionError.anotherCustomer) { try await phone.signIn(as: "neighbour") }
    #expect(phone.network.count("/v1/transfers") == 0)
  }

  @Test func wrongPasscodesSlowDownAndRunOut() async throws {
    phone.launch()
    for left in (0...9).reversed() {
      await #expect(throws: SessionError.wrongPasscode(attemptsLeft: left)) {
        try await phone.session.unlock(passcode: Secret("wrong"))
      }
      if left == 5 { await #expect(throws: SessionError.mustWait(seconds: 30)) { try await phone.unlock() } }
      phone.time.advance(by: 600)
    }
    #expect(phone.session.state == .unopenable && phone.folder.has("home/outbox.db"))
  }
}
