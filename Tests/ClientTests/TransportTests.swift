import BankTestKit
import CoreAPI
import CoreHTTP
import CoreHTTPServer
import CorePlatform
import LinuxCrypto
import LinuxNetworking
import Primitives
import ServiceErrors
import Synchronization
import TestKit
import Testing

/// libcurl against libmicrohttpd, over real TLS.
struct TransportTests {
  private final class Counter: Sendable {
    let value: Atomic<Int> = Atomic(0)
  }

  private let arrivals = Counter()
  private let server: HTTPServer
  private let trust: Trust

  init() throws {
    let key = try SigningKey()
    trust = Trust(anchor: try key.loopbackCertificate(named: "Test"), pins: [try SigningKey().pin, key.pin])
    server = try HTTPServer(port: 0, tls: (key.pem, trust.anchor)) { [arrivals] request in
      arrivals.value.add(1, ordering: .relaxed)
      return request.path == ["drop"]
        ? .drop
        : request.path == ["truncate"] ? .truncate(.text("whole")) : .send(.text(String(repeating: "x", count: 2000)))
    }
  }

  private var count: Int { arrivals.value.load(ordering: .relaxed) }

  private func post(_ path: String, body: String = "{}", by transport: CurlTransport) async throws -> HTTPResponse {
    try await transport.send(
      HTTPRequest("POST", "https://127.0.0.1:\(server.port)/\(path)", body: body.data), timeout: 60)
  }

  @Test func aWrongPinOrAWrongChainSendsNothing() async throws {
    let stranger = try SigningKey()
    for wrong in [
      Trust(anchor: trust.anchor, pins: [stranger.pin]),
      Trust(anchor: try stranger.loopbackCertificate(named: "Test"), pins: trust.pins),
      Trust(anchor: trust.anchor, pins: []),
    ] {
      await #expect(throws: TransportError.untrusted) { try await post("pay", by: CurlTransport(trust: wrong)) }
    }
    #expect(count == 0)
    #expect(try await post("pay", by: CurlTransport(trust: trust)).status == 200, "the second pin is the right one")
  }

  @Test(arguments: ["drop", "truncate"], ["{}", ""])
  func aWriteOnAReusedConnectionIsNeverSentTwice(path: String, body: String) async throws {
    let transport = CurlTransport(trust: trust)
    _ = try await post("warm", by: transport)
    await #expect(throws: TransportError.interrupted) { try await post(path, body: body, by: transport) }
    #expect(count == 2)
  }

  @Test func aReplyOverTheCapIsRefused() async throws {
    await #expect(throws: TransportError.replyTooLarge) {
      try await post("big", by: CurlTransport(trust: trust, largestReply: 1999))
    }
  }
}
