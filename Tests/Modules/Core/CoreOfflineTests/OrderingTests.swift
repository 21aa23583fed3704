import BankTestKit
import CoreBackend
import CoreHTTP
import CoreOffline
import DomainAccount
import Operations
import Primitives
import Queries
import ServiceErrors
import Testing

/// A write of unknown outcome never undoes a later write to the same object.
@MainActor
struct OrderingTests {
  /// Leaves a rename to "Old" on its way to the bank, with its outcome unknown.
  private func delayRename(on phone: Phone) async throws {
    phone.network.fault = { _ in .delay }
    #expect(try await phone.rename(to: "Old").perform(.send) == .unknown)
    await phone.work.settled()
    phone.network.fault = { _ in nil }
  }

  private func nickname(on phone: Phone) throws -> String? {
    try phone.atBank(CachedAccounts.feed)[0].nickname
  }

  @Test(arguments: [false, true])
  func aLateRequestDoesNotUndoALaterWrite(replays: Bool) async throws {
    let phone = try await replays ? Phone.atOrdinaryBank() : Phone.signedIn()
    phone.network.fault = { $0.target.hasSuffix("nickname") ? .delay : .unreachable }
    #expect(try await phone.rename(to: "Old").perform(.send) == .unknown)
    await phone.work.settled()
    phone.network.fault = { $0.target.hasSuffix("flags") ? .unreachable : nil }
    #expect(try await phone.rename(to: "New").perform(.send) == .done(Nothing()))
    phone.network.deliverLate()
    #expect(try nickname(on: phone) == "New")
    #expect(try phone.pending.allSatisfy(\.state.hasEnded))
  }

  @Test func aWriteFailsUnsentWhileAnEarlierOneCannotBeSettled() async throws {
    let phone = try await Phone.signedIn()
    try await delayRename(on: phone)
    phone.network.fault = { $0.target.hasSuffix("settlement") ? .status(503) : nil }
    #expect(try await phone.rename(to: "New").perform(.send) == .failed(.bankUnavailable))
    #expect(try nickname(on: phone) == nil)
  }

  @Test func afterARestartAtABankThatReplaysTheEarlierWriteIsNeverSentAgain() async throws {
    let phone = try await Phone.atOrdinaryBank()
    try await delayRename(on: phone)
    try await phone.relaunch()
    #expect(try await phone.rename(to: "New").perform(.send) == .done(Nothing()))
    try await phone.outbox.sendNow()
    #expect(try nickname(on: phone) == "New" && phone.pending.map(\.remedy) == [.checkHistory])
  }

  @Test func aPressThatIsStillRetryingDoesNotOvertakeALaterWrite() async throws {
    let phone = try await Phone.atOrdinaryBank()
    try await delayRename(on: phone)
    try await phone.relaunch()
    var faults: [FakeNetwork.Fault] = [.loseRequest, .loseRequest, .loseRequest]
    phone.network.fault = { $0.body.text.contains("Old") ? faults.popLast() : nil }
    let press = Task { try await phone.outbox.sendNow() }
    while faults.count == 3 { await Task.yield() }
    #expect(try await phone.rename(to: "New").perform(.send) == .done(Nothing()))
    try await press.value
    #expect(try nickname(on: phone) == "New")
  }

  @Test func twoScreensSendInTheOrderOfTheirPresses() async throws {
    let phone = try await Phone.signedIn()
    var faults: [FakeNetwork.Fault] = [.loseRequest, .loseRequest]
    phone.network.fault = { _ in faults.popLast() }
    let submissions = try ["Old", "New"].map(phone.rename)
    let presses = submissions.map { submission in Task { await submission.perform(.send) } }
    for press in presses { #expect(await press.value == .done(Nothing())) }
    #expect(try nickname(on: phone) == "New")
  }

  @Test func writesToTwoPathsAreOrderedIfTheyNameOneObject() async throws {
    enum Kind: String {
      case lock
    }
    let phone = try await Phone.signedIn()
    let submission = { (action: String) in
      phone.backend.submission(Write<Nothing>(Kind.lock, "POST", ["things", action]).overwriting("thing"))
    }
    phone.network.fault = { _ in .loseRequest }
    #expect(await submission("unlock").perform(.send) == .unknown)
    #expect(await submission("lock").perform(.send) == .failed(.bankUnavailable))
    #expect(phone.network.count("/v1/things/lock") == 0)
  }
}
