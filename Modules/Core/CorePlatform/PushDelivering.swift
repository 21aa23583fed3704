/// Tells the app when data has changed at the bank.
@MainActor
public protocol PushDelivering {
  /// Called on each unlock. Changes from this moment on are delivered, even if `next` is called later.
  func subscribe() async
  /// Waits for the next push. Returns nil if there was none for a while, and as soon as the task is cancelled.
  func next() async -> Push?
}

/// A push carries only the names of the feeds that have changed, so all that it can do is start a sync.
public struct Push: Decodable, Sendable {
  public let feeds: Set<String>

  public init(feeds: Set<String>) {
    self.feeds = feeds
  }
}
