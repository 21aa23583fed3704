import Foundation
import Primitives
import Synchronization

/// A clock that moves only when it is told to, or slept on.
public final class ManualTime: TimeSource {
  /// Noon on 15 January 2027, in UTC.
  private let instant: Mutex<Date> = Mutex(Date(timeIntervalSince1970: 1_800_014_400))

  public init() {}

  public var now: Date { instant.withLock { $0 } }

  public func advance(by seconds: TimeInterval) { instant.withLock { $0 += seconds } }

  public func sleep(seconds: TimeInterval) async {
    advance(by: seconds)
    await Task.yield()
  }
}
