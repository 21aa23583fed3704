import CoreHTTP
import CoreHTTPServer
import CorePlatform
import LinuxCrypto
import Primitives
import SessionModel
import Synchronization

/// Waits on a port of 127.0.0.1 for the browser to come back (RFC 8252).
public struct LoopbackRedirect: BrowserRedirecting {
  private let port: Int

  /// - Parameter port: 0 takes a free one. A provider that compares the whole redirect URI needs a fixed one.
  public init(port: Int = 0) {
    self.port = port
  }

  public func makeListener(state: String, closingMessage: String) throws(SignInProblem) -> any RedirectListening {
    do {
      return try LoopbackListener(port: port, state: state, closingMessage: closingMessage)
    } catch {
      throw .redirectPortInUse(port)
    }
  }
}

private final class LoopbackListener: RedirectListening {
  let redirectURI: String
  /// Nil after `cancel`, which frees the port for the next sign-in.
  private let server: Mutex<HTTPServer?>
  private let redirects: AsyncStream<[String: String]>
  private let continuation: AsyncStream<[String: String]>.Continuation

  init(port: Int, state: String, closingMessage: String) throws(HTTPServer.CannotListen) {
    let (redirects, continuation) = AsyncStream<[String: String]>.makeStream()
    // Anything on this machine can call the port, so only the right state ends the wait.
    let isRedirect: @Sendable (HTTPRequest) -> Bool = { request in
      let givenState = request.query["state"] ?? ""
      return request.path == ["callback"] && Digest.areEqual(givenState.data, state.data)
    }
    let server = try HTTPServer(
      port: port,
      tls: nil,
      handler: { request in .send(isRedirect(request) ? .text(closingMessage) : HTTPResponse(404)) },
      // The server stops when the wait ends, so the browser must have its page by then.
      didRespond: { request in
        if isRedirect(request) { continuation.yield(request.query) }
      }
    )
    self.redirects = redirects
    self.continuation = continuation
    self.server = Mutex(server)
    redirectURI = "http://127.0.0.1:\(server.port)/callback"
  }

  /// The customer opens the page themselves, so its URL is not used.
  func redirectParameters(from pageURL: String) async -> [String: String]? {
    for await parameters in redirects { return parameters }
    return nil
  }

  func cancel() {
    continuation.finish()
    server.withLock { $0 = nil }
  }
}
