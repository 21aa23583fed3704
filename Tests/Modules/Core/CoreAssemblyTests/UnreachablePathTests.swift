import BankTestKit
import CoreAssembly
import CoreAuth
import CoreHTTP
import CoreOffline
import Operations
import Queries
import Testing

/// A bank that answers every request but those to one path.
@MainActor
struct UnreachablePathTests {
  private let phone: Phone

  init() async throws {
    phone = try await Phone.signedIn()
    _ = phone.provideAccounts()
    await phone.sync()
  }

  /// Each half minute the app hears from the bank, as it does through the long poll.
  private func pass(minutes: Int) async {
    for _ in 1...(minutes * 2) {
      phone.time.advance(by: 30)
      phone.services.session.noteActivity()
      await phone.services.flags.refresh()
      await phone.tick()
    }
  }

  @Test(arguments: ["/v1/transfers", "/v1/feeds/accounts"])
  func itIsTriedLessAndLessOften(path: String) async throws {
    var attempts = 0
    phone.network.fault = { request in
      // The limit ends a loop, so that the test fails and does not hang.
      guard request.target.hasPrefix(path), attempts < 200 else { return nil }
      attempts += 1
      return .unreachable
    }
    _ = try await phone.transfer(cents: 100, queued: true).perform(.send)
    await pass(minutes: 20)
    let attemptsAtFirst = attempts
    await pass(minutes: 20)
    #expect(attemptsAtFirst < 30)
    #expect((1...8).contains(attempts - attemptsAtFirst))

    phone.network.fault = { _ in nil }
    await pass(minutes: 11)
    #expect(try phone.posted == ["1.00"])
  }

  @Test func aNetworkThatComesBackIsUsedAtOnceEachTime() async throws {
    for count in 1...6 {
      await phone.goOffline()
      _ = try await phone.transfer(cents: Int64(count), queued: true).perform(.send)
      await phone.work.settled()
      phone.network.fault = { _ in nil }
      await phone.services.flags.refresh()
      await phone.work.settled()
      #expect(try phone.posted.count == count)
    }
  }
}
