import BankTestKit
import CoreAPI
import CoreHTTP
import CorePlatform
import Foundation
import Primitives
import ServiceErrors
import Testing

@MainActor
struct APIClientTests {
  private let read: APIRequest = APIRequest("GET", ["things"], retry: .userInitiated)

  @Test func aRequestGetsItsAddressTokenAndHeaders() async throws {
    let transport = ScriptedTransport(.success(.json(7)))
    let request = APIRequest("GET", ["things", "a/b"], query: ["q": "1 2"], retry: .userInitiated)
    #expect(try await transport.makeClient().reply(to: request) == 7)
    let sent = try #require(transport.sent.first)
    #expect(sent.target == "https://bank.test/v1/things/a%2Fb?q=1%202")
    #expect(sent.headers["authorization"] == "Bearer token-1")
    #expect(sent.headers["app-version"] == "1")
  }

  @Test(arguments: [("GET", APIRequest.RetryPolicy.userInitiated, 4), ("GET", .never, 1), ("POST", .userInitiated, 1)])
  func retriesFollowThePolicyAndSkipAPostWithoutAKey(method: String, retry: APIRequest.RetryPolicy, attempts: Int) async
  {
    let transport = ScriptedTransport(.success(HTTPResponse(503)))
    let delivery = await transport.makeClient().deliver(APIRequest(method, ["things"], retry: retry))
    #expect(transport.sent.count == attempts)
    #expect(delivery.isInDoubt)
  }

  @Test func aRefusedTokenIsReplacedOnce() async {
    let transport = ScriptedTransport(.success(HTTPResponse(401)))
    await #expect(throws: ServiceError.signInNeeded) {
      try await transport.makeClient().reply(to: read, as: Nothing.self)
    }
    #expect(transport.sent.map { $0.headers["authorization"] } == ["Bearer token-1", "Bearer token-2"])
  }

  @Test func doubtOutlastsALaterAttemptThatSentNothing() async {
    let certain = await ScriptedTransport(.failure(.unreachable)).makeClient().deliver(read)
    let doubtful = await ScriptedTransport(.failure(.interrupted), .failure(.unreachable)).makeClient().deliver(read)
    #expect(!certain.isInDoubt)
    #expect(doubtful.isInDoubt)
  }

  @Test(arguments: [("60", 60.0), ("Fri, 15 Jan 2027 12:02:00 GMT", 120), ("9999999", 86400)])
  func aLongRetryAfterIsLeftToTheCaller(header: String, seconds: TimeInterval) async {
    let transport = ScriptedTransport(.success(HTTPResponse(429, headers: ["retry-after": header])))
    #expect(await transport.makeClient().deliver(read).retryAfter == seconds)
    #expect(transport.sent.count == 1)
  }

  @Test func theBreakerHoldsBackgroundRequestsForHalfAMinute() async {
    let transport = ScriptedTransport(.success(HTTPResponse(500)))
    let client = transport.makeClient()
    let background = APIRequest("GET", ["things"], retry: .background)
    for _ in 1...4 { _ = await client.deliver(background) }
    #expect(transport.sent.count == 12)
    #expect(client.monitor.state == .degraded)

    transport.results = [.success(HTTPResponse(200))]
    transport.time.advance(by: 30)
    _ = await client.deliver(background)
    #expect(client.monitor.state == .available)
  }
}
