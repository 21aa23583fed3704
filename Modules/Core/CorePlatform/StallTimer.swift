import Foundation

/// Tells a transport when a request has stalled: `timeout` seconds have passed in which less than 8 KB moved.
///
/// A long reply on a slow link never stalls, and a server that sends a byte now and then does.
public struct StallTimer: Sendable {
  private static let bytesThatCountAsProgress: Int = 8 << 10

  private let timeout: Duration
  private var lastProgress: ContinuousClock.Instant
  private var bytesSinceProgress: Int = 0

  public init(timeout: TimeInterval, at now: ContinuousClock.Instant = .now) {
    self.timeout = .seconds(timeout)
    lastProgress = now
  }

  /// Call it for each part of a body that is sent or received.
  public mutating func record(bytes count: Int, at now: ContinuousClock.Instant = .now) {
    bytesSinceProgress += count
    guard bytesSinceProgress >= Self.bytesThatCountAsProgress else { return }
    bytesSinceProgress = 0
    lastProgress = now
  }

  public func hasStalled(at now: ContinuousClock.Instant = .now) -> Bool {
    now - lastProgress >= timeout
  }
}
