import CoreHTTP
import CoreHTTPServer
import CorePlatform
import LinuxCrypto
import Localization
import Primitives
import SessionModel

/// Waits on a free port of 127.0.0.1 for the browser to come back with a code (RFC 8252).
public struct LoopbackRedirect: BrowserRedirecting {
  public init() {}

  public func makeListener(state: String, closingMessage: String) throws(SessionError) -> any RedirectListening {
    do {
      return try LoopbackListener(state: state, closingMessage: closingMessage)
    } catch {
      throw .browserSignInFailed
    }
  }
}

private final class LoopbackListener: RedirectListening {
  private let server: HTTPServer
  private let codes: AsyncStream<String?>
  private let continuation: AsyncStream<String?>.Continuation

  init(state: String, closingMessage: String) throws(HTTPServer.CannotListen) {
    let (codes, continuation) = AsyncStream<String?>.makeStream()
    self.codes = codes
    self.continuation = continuation
    server = try HTTPServer(port: 0, tls: nil) { request in
      // Anything on this machine can call the port, so only the right state ends the wait.
      let givenState = request.query["state"] ?? ""
      guard request.path == ["callback"], Digest.areEqual(givenState.data, state.data) else {
        return .send(HTTPResponse(404))
      }
      continuation.yield(request.query["code"])
      return .send(.text(closingMessage))
    }
  }

  var redirectURI: String { "http://127.0.0.1:\(server.port)/callback" }

  /// The person opens the page themselves, so its URL is not used.
  func authorizationCode(from pageURL: String) async -> String? {
    for await code in codes { return code }
    return nil
  }

  func cancel() {
    continuation.finish()
  }
}
