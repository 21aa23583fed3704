import CoreHTTP
import CorePlatform
import Foundation
import Synchronization

/// HTTPS through libcurl, which can pin where URLSession on Linux cannot. Connections are kept for the next request.
public final class CurlTransport: HTTPTransport {
  private let trust: Trust
  private let largestReply: Int
  private let idleConnections: Mutex<[CurlConnection]> = Mutex([])

  public init(trust: Trust, largestReply: Int = 16 << 20) {
    self.trust = trust
    self.largestReply = largestReply
  }

  public func send(_ request: HTTPRequest, timeout: TimeInterval) async throws(TransportError) -> HTTPResponse {
    guard !trust.pins.isEmpty, !trust.anchor.isEmpty else { throw .untrusted }
    guard !Task.isCancelled, let connection = takeConnection() else { throw .unreachable }

    let result = await withTaskCancellationHandler {
      await withCheckedContinuation { continuation in
        // libcurl blocks, which no thread of the concurrency pool may do.
        Thread.detachNewThread { [trust, largestReply] in
          let result = connection.perform(request, trust: trust, timeout: timeout, limit: largestReply)
          continuation.resume(returning: result)
        }
      }
    } onCancel: {
      connection.cancel()
    }
    if !Task.isCancelled {
      idleConnections.withLock { $0.append(connection) }
    }
    return try result.get()
  }

  private func takeConnection() -> CurlConnection? {
    idleConnections.withLock { $0.popLast() } ?? CurlConnection()
  }
}
