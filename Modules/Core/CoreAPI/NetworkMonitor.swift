import Foundation
import Observation
import Primitives
import Queries
import ServiceErrors

/// What recent requests say about the network, and the circuit breaker that follows from it.
@MainActor @Observable
public final class NetworkMonitor {
  private static let failuresToOpenBreaker: Int = 3
  private static let breakerPause: TimeInterval = 30

  public private(set) var state: NetworkState = .available
  /// Whether the bank is unavailable because its certificate or pin was not trusted, and not for lack of a network.
  public private(set) var isUntrusted: Bool = false
  /// Sent when the bank answers after it could not be reached.
  public let didReconnect: Signal = Signal()
  /// How many requests could not reach the bank.
  @ObservationIgnored package private(set) var unreachableCount: Int = 0
  private let time: any TimeSource
  @ObservationIgnored private var failures: Int = 0
  @ObservationIgnored private var lastFailure: Date = .distantPast

  public init(time: any TimeSource) {
    self.time = time
  }

  /// While the breaker is open, background requests are not sent. An answer to any other request closes it.
  var isBreakerOpen: Bool {
    guard failures >= Self.failuresToOpenBreaker else { return false }
    let elapsed = time.now.timeIntervalSince(lastFailure)
    return (0..<Self.breakerPause).contains(elapsed)
  }

  func recordAnswer() {
    let wasUnavailable = state == .unavailable
    failures = 0
    if isUntrusted { isUntrusted = false }
    if state != .available { state = .available }
    if wasUnavailable { didReconnect.send() }
  }

  /// For a request that has used all its retries.
  func recordFault() {
    failures += 1
    lastFailure = time.now
    isUntrusted = false
    state = .degraded
  }

  func recordUnreachable(isUntrusted: Bool) {
    unreachableCount += 1
    if self.isUntrusted != isUntrusted { self.isUntrusted = isUntrusted }
    if state != .unavailable { state = .unavailable }
  }
}
