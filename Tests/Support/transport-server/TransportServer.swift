import CoreHTTP
import CoreHTTPServer
import CorePlatform
import Foundation
import LinuxCrypto
import PlatformTestKit
import Synchronization

/// A TLS server whose paths misbehave in the ways that `HTTPTransportSuite` needs.
final class TransportServer {
  private final class Handler: Sendable {
    private static let tooLargeBody: Data = Data(count: 16 << 20 + 1)

    private let arrivals: Mutex<[String: Int]> = Mutex([:])
    private let compressedText: Data
    private let compressedTooLargeBody: Data

    init() throws {
      compressedText = try gzip(Data("inflated".utf8))
      compressedTooLargeBody = try gzip(Self.tooLargeBody)
    }

    func reply(to request: HTTPRequest) -> HTTPServer.Reply {
      if let id = request.query["id"] {
        arrivals.withLock { $0[id, default: 0] += 1 }
      }
      switch request.path.first {
      case "arrivals":
        let count = arrivals.withLock { $0[request.query["of"] ?? ""] }
        return .send(.json(count ?? 0))
      case "echo":
        let body = Data("\(request.method) ".utf8) + request.body
        return .send(HTTPResponse(200, headers: ["X-Echo": request.headers["x-echo"] ?? "none"], body: body))
      case "unavailable":
        return .send(HTTPResponse(503, headers: ["retry-after": "0"]))
      case "redirect":
        return .send(.redirect(to: "/echo"))
      case "drop":
        return .drop
      case "truncate":
        return .truncate(.text("whole"))
      case "large":
        return .send(HTTPResponse(200, body: Self.tooLargeBody))
      case "compressed":
        return Self.reply(to: request, compressedBody: compressedText)
      case "large-compressed":
        return Self.reply(to: request, compressedBody: compressedTooLargeBody)
      case "steady":
        // It takes five seconds.
        return .trickle(HTTPResponse(200, body: Data(count: 250_000)), pieceSize: 5000, pause: 0.1)
      case "stall":
        return .trickle(HTTPResponse(200, body: Data(count: 20_000)), pieceSize: 10_000, pause: 20)
      case "drip":
        return .trickle(HTTPResponse(200, body: Data(count: 200)), pieceSize: 1, pause: 0.1)
      case "slow":
        Thread.sleep(forTimeInterval: 20)
        return .send(HTTPResponse(200))
      default:
        return .send(HTTPResponse(404))
      }
    }

    private static func reply(to request: HTTPRequest, compressedBody: Data) -> HTTPServer.Reply {
      guard request.headers["accept-encoding"]?.contains("gzip") == true else { return .send(HTTPResponse(406)) }
      return .send(HTTPResponse(200, headers: ["content-encoding": "gzip"], body: compressedBody))
    }
  }

  let description: HTTPTransportSuite.Server
  private let server: HTTPServer

  init() throws {
    let key = try SigningKey()
    let trust = try Self.trust(of: key)
    let handler = try Handler()
    server = try HTTPServer(port: 0, tls: (key.pem, trust.anchor)) { handler.reply(to: $0) }
    description = HTTPTransportSuite.Server(
      address: "https://127.0.0.1:\(server.port)",
      closedAddress: "https://127.0.0.1:\(try Self.reserveClosedPort())",
      trust: trust,
      otherTrust: try Self.trust(of: SigningKey())
    )
  }

  private static func trust(of key: SigningKey) throws -> Trust {
    Trust(anchor: try key.loopbackCertificate(named: "Test"), pins: [key.pin])
  }

  /// Binds a port and never listens on it, so it refuses connections and no other program can take it.
  private static func reserveClosedPort() throws -> UInt16 {
    let descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
    var address = sockaddr_in()
    address.sin_family = sa_family_t(AF_INET)
    address.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
    var size = socklen_t(MemoryLayout<sockaddr_in>.size)
    let isBound = withUnsafeMutablePointer(to: &address) { pointer in
      pointer.withMemoryRebound(to: sockaddr.self, capacity: 1) { generic in
        bind(descriptor, generic, size) == 0 && getsockname(descriptor, generic, &size) == 0
      }
    }
    guard isBound else { throw POSIXError(.EADDRNOTAVAIL) }
    return UInt16(bigEndian: address.sin_port)
  }
}
