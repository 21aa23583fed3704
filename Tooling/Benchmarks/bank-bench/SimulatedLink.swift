import CoreHTTP
import CorePlatform
import Foundation

/// A link of 400 kbit/s that all requests share. It carries one reply at a time, with no compression.
actor SimulatedLink {
  private static let bytesPerSecond: Double = 50_000

  /// By a request's last path component, the seconds that the body of its first reply needs on the link.
  private(set) var secondsOfFirstReply: [String: Double] = [:]
  private var freeAt: ContinuousClock.Instant = .now
  private var isCut: Bool = false

  /// Returns when the reply's last byte has arrived.
  func carry(_ response: HTTPResponse, to request: HTTPRequest) async throws(TransportError) {
    guard !isCut else { throw .unreachable }
    let bodySeconds = Double(response.body.count) / Self.bytesPerSecond
    let headSize = response.headers.map { "\($0): \($1)\r\n" }.joined().utf8.count
    let headSeconds = Double(headSize) / Self.bytesPerSecond
    if let name = request.path.last, secondsOfFirstReply[name] == nil {
      secondsOfFirstReply[name] = bodySeconds
    }
    freeAt = max(freeAt, .now) + .seconds(headSeconds + bodySeconds)
    do {
      try await Task.sleep(until: freeAt)
    } catch {
      throw .interrupted
    }
  }

  func cut() {
    isCut = true
  }
}
