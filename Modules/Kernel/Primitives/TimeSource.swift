import Foundation

/// The wall clock and the passing of time. A simulation injects its own.
public protocol TimeSource: Sendable {
  var now: Date { get }
  /// Returns early if the task is cancelled.
  func sleep(seconds: TimeInterval) async
}

public struct SystemTime: TimeSource {
  public init() {}

  public var now: Date { Date() }

  public func sleep(seconds: TimeInterval) async {
    do {
      try await Task.sleep(for: .seconds(seconds))
    } catch {
      // Only cancellation throws, and the contract is to return early then.
      return
    }
  }
}

extension TimeInterval {
  public static func minutes(_ count: Int) -> TimeInterval {
    TimeInterval(count) * 60
  }

  public static func hours(_ count: Int) -> TimeInterval { minutes(count * 60) }
  public static func days(_ count: Int) -> TimeInterval { hours(count * 24) }
}
