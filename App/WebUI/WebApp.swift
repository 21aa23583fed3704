import AppShell
import CoreHTTPServer
import Primitives

/// The app as a page on loopback.
@MainActor
public final class WebApp {
  /// What to open. It holds the token.
  public let address: String
  private let server: HTTPServer

  public init(
    _ app: AppCoordinator,
    port: Int,
    entropy: any Entropy
  ) throws(HTTPServer.CannotListen) {
    let handler = WebRequestHandler(app: app, token: entropy.token())
    server = try HTTPServer(port: port, respond: { await handler.respond(to: $0) })
    handler.port = server.port
    address = "http://127.0.0.1:\(server.port)" + handler.root
  }
}
