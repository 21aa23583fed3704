import CMicroHTTPD
import CoreHTTP
import Foundation
import Primitives
import Synchronization

/// An HTTP server that listens on 127.0.0.1 and nowhere else. It stops when it is released.
public final class HTTPServer: @unchecked Sendable {  // The daemon is set once, and libmicrohttpd locks for itself.
  public enum Reply: Sendable {
    case send(HTTPResponse)
    /// Close the connection with no answer.
    case drop
    /// Send the head, and close the connection in the body.
    case truncate(HTTPResponse)
    /// Send the body in pieces of this many bytes, with a pause between them.
    case trickle(HTTPResponse, pieceSize: Int, pause: TimeInterval)
  }

  public struct CannotListen: Error, CustomStringConvertible {
    public let port: Int
    public var description: String { "cannot listen on 127.0.0.1:\(port). Choose another port, or 0 for a free one." }
  }

  /// Runs on the connection's own thread, so it may block.
  public typealias Handler = @Sendable (HTTPRequest) -> Reply

  public let port: Int
  private let daemon: OpaquePointer
  private let responder: Responder

  /// - Parameters:
  ///   - tls: The private key and the certificate, in PEM.
  ///   - didRespond: Runs on the connection's thread, once a reply has been sent or the client has gone.
  public init(
    port: Int,
    tls: (key: Secret, certificate: String)?,
    handler: @escaping Handler,
    didRespond: @escaping @Sendable (HTTPRequest) -> Void = { _ in }
  ) throws(CannotListen) {
    let responder = Responder(handler: handler, didRespond: didRespond, tls: tls)
    guard let number = UInt16(exactly: port), let daemon = responder.start(port: number) else {
      throw CannotListen(port: port)
    }
    self.responder = responder
    self.daemon = daemon
    self.port = Int(shim_port(daemon))
  }

  /// Serves plain HTTP with a handler that is asynchronous.
  public convenience init(port: Int, respond: @escaping @Sendable (HTTPRequest) async -> HTTPResponse)
    throws(CannotListen)
  {
    try self.init(port: port, tls: nil) { request in
      let reply = Mutex(Reply.drop)
      let finished = DispatchSemaphore(value: 0)
      Task {
        let response = await respond(request)
        reply.withLock { $0 = .send(response) }
        finished.signal()
      }
      finished.wait()
      return reply.withLock { $0 }
    }
  }

  deinit { withExtendedLifetime(responder) { MHD_stop_daemon(daemon) } }
}
