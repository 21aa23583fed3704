import Foundation
import Primitives

/// Spaces out the syncs that follow a reconnection, while each of them loses the connection again.
///
/// If only one path of the bank is unreachable, a request to it takes the app offline, and the next answer to any other
/// request looks like a reconnection.
struct ReconnectBackoff {
  private static let immediateSyncs: Int = 3
  private static let firstDelay: TimeInterval = 30
  private static let longestDelay: TimeInterval = .minutes(10)

  /// Whether the bank has come back since the last such sync began.
  var isSyncWanted: Bool = false
  /// How many have begun since a sync last kept its connection.
  private var syncCount: Int = 0
  /// It is a range, so that it also ends if the clock is set back.
  private var pause: Range<Date>?

  /// Returns whether to sync now, and counts that sync.
  mutating func beginSync(at now: Date) -> Bool {
    guard isSyncWanted, pause?.contains(now) != true else { return false }
    isSyncWanted = false
    syncCount += 1
    let doublings = syncCount - Self.immediateSyncs
    let delay = min(Self.firstDelay * pow(2, Double(doublings)), Self.longestDelay)
    pause = doublings < 0 ? nil : now..<(now + delay)
    return true
  }

  /// Call it after a sync in which every request reached the bank.
  mutating func reset() {
    syncCount = 0
    pause = nil
  }
}
