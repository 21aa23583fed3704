import CoreHTTP
import CoreHTTPServer
import CoreSecurity
import Foundation
import SharedKernel

/// Waits on 127.0.0.1 for the browser to come back with a code (RFC 8252).
final class LoopbackRedirect: Sendable {
  private let server: HTTPServer
  private let answers: AsyncStream<String?>
  private let continuation: AsyncStream<String?>.Continuation

  init(state: String, farewell: String) throws(SessionError) {
    let (answers, continuation) = AsyncStream<String?>.makeStream()
    self.answers = answers
    self.continuation = continuation
    do {
      server = try HTTPServer(port: 0, tls: nil) { request in
        // Anything on this machine can call the port, so only the right state ends the wait.
        guard request.path == ["callback"], Digest.areEqual((request.query["state"] ?? "").data, state.data) else {
          return .send(HTTPResponse(404))
        }
        continuation.yield(request.query["code"])
        return .send(.text(farewell))
      }
    } catch { throw .browserSignInFailed }
  }

  var address: String { "http://127.0.0.1:\(server.port)/callback" }

  /// Nil if the provider sent an error, or if the browser has not come back in time.
  func code(within seconds: TimeInterval, on time: any TimeSource) async -> String? {
    let timer = Task { [continuation] in
      await time.sleep(seconds: seconds)
      continuation.finish()
    }
    defer { timer.cancel() }
    for await answer in answers { return answer }
    return nil
  }

  func cancel() { continuation.finish() }
}
