import Foundation
import Observation
import SharedKernel

/// What recent requests say of the network, and the circuit breaker that follows from it.
@MainActor @Observable
public final class NetworkMonitor {
  private static let failuresToOpen: Int = 3
  private static let pause: TimeInterval = 30

  public private(set) var state: NetworkState = .available
  /// Sent when the bank answers after it could not be reached.
  public let cameBack: Signal = Signal()
  private let time: any TimeSource
  @ObservationIgnored private var failures: Int = 0
  @ObservationIgnored private var lastFailure: Date = .distantPast

  public init(time: any TimeSource) { self.time = time }

  /// While it is open, only what a person has asked for goes out, as the probe.
  var isBreakerOpen: Bool {
    failures >= Self.failuresToOpen && (0..<Self.pause).contains(time.now.timeIntervalSince(lastFailure))
  }

  func recordAnswer() {
    let wasUnavailable = state == .unavailable
    failures = 0
    if state != .available { state = .available }
    if wasUnavailable { cameBack.send() }
  }

  /// For a request that has used all its retries.
  func recordFault() {
    (failures, lastFailure, state) = (failures + 1, time.now, .degraded)
  }

  func recordUnreachable() { if state != .unavailable { state = .unavailable } }
}
