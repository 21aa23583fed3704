import BankTestKit
import CoreAPI
import CoreHTTP
import CorePlatform
import Foundation
import PlatformTestKit
import SandboxBank
import Testing

@MainActor
struct LongPollTests {
  @Test func itPassesThePushSuite() async throws {
    let phone = try await Phone.signedIn()
    // Like a real transport, it sends nothing for a task that is cancelled.
    phone.network.fault = { _ in Task.isCancelled ? .unreachable : nil }
    var isFirstChange = true
    try await PushDeliveringSuite.run(on: LongPoll(client: phone.client, time: phone.time)) {
      defer { isFirstChange = false }
      if isFirstChange {
        try phone.bank.setFlag("any", percent: 50)
        return "flags"
      }
      try phone.bank.charge("5", at: "Kiosk", by: "demo")
      return "accounts"
    }
  }

  @Test func thePauseAfterAFailureDoublesUpToEightSeconds() async {
    let transport = ScriptedTransport(.failure(.unreachable))
    let poll = LongPoll(client: transport.makeClient(), time: transport.time)
    var pauses: [TimeInterval] = []
    for _ in 1...5 {
      let start = transport.time.now
      #expect(await poll.next() == nil)
      pauses.append(transport.time.now.timeIntervalSince(start))
    }
    #expect(pauses == [1, 2, 4, 8, 8])
  }
}
