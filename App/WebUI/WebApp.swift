import AppShell
import CoreHTTPServer
import Primitives

/// The app as a page on loopback.
@MainActor
public final class WebApp {
  /// What to open. It holds the token.
  public let address: String
  private let server: HTTPServer

  public init(_ app: AppCoordinator, port: Int, entropy: any Entropy) throws(HTTPServer.CannotListen) {
    let site = Site(app: app, token: entropy.token())
    server = try HTTPServer(port: port, respond: { await site.respond(to: $0) })
    site.port = server.port
    address = "http://127.0.0.1:\(server.port)/?token=\(site.token)"
  }
}
