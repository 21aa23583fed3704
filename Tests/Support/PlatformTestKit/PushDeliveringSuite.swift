import CorePlatform

/// Checks a `PushDelivering` adapter.
@MainActor
public enum PushDeliveringSuite {
  /// `next` may return nil now and then without a push being lost.
  private static let mostPolls: Int = 3

  /// - Parameter changeFeed: Makes the bank change a feed and returns its name. It is called twice, and the second
  ///   change must not touch the first feed.
  public static func run(on adapter: any PushDelivering, changeFeed: () async throws -> String) async throws {
    await adapter.subscribe()
    let first = try await changeFeed()
    var feeds = await nextFeeds(from: adapter)
    try require(feeds.contains(first), "deliver a change that came after `subscribe` and before `next`")

    let second = try await changeFeed()
    feeds = await nextFeeds(from: adapter)
    try require(feeds.contains(second), "deliver a change that came between two calls of `next`")
    try require(!feeds.contains(first), "deliver each change once")

    let ends = try await endsWithNil({ @MainActor in await adapter.next() }, after: { $0.cancel() })
    try require(ends, "return nil at once when its task is cancelled")
  }

  private static func nextFeeds(from adapter: any PushDelivering) async -> Set<String> {
    for _ in 1...mostPolls {
      if let push = await adapter.next() { return push.feeds }
    }
    return []
  }
}
