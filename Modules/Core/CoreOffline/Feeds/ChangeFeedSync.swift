import CoreAPI
import CoreBackend
import CoreHTTP
import CoreStorage
import Primitives
import ServiceErrors

/// Follows a change feed: the items and tombstones after a cursor.
@MainActor
struct ChangeFeedSync: FeedSyncing {
  let client: APIClient
  let time: any TimeSource
  let pageSize: Int

  func pull(_ feed: AnyFeed, into cache: CachedFeed, retry: APIRequest.RetryPolicy) async throws(ServiceError) {
    let progress = try cache.progress()
    // A copy with no cursor cannot be continued, as when an earlier release fetched it as a paged list.
    if progress.cursor != nil || progress.readTable == nil {
      if try await pullPages(of: feed, after: progress.cursor, into: cache, retry: retry) { return }
    }
    // The bank may have been restored, so the old copy must not pass as fresh if this fetch fails.
    try cache.store.write { try cache.markOutdated(with: $0) }
    try cache.restart()
    guard try await pullPages(of: feed, after: nil, into: cache, retry: retry) else { throw .unreadableReply }
  }

  /// Returns true at the end of the feed, and false if the cursor has expired.
  private func pullPages(
    of feed: AnyFeed,
    after cursor: String?,
    into cache: CachedFeed,
    retry: APIRequest.RetryPolicy
  ) async throws(ServiceError) -> Bool {
    var next = try await fetch(feed, after: cursor, retry: retry).get()
    while let page = next {
      // The next page is fetched while this one is stored.
      async let following = page.hasMore ? fetch(feed, after: page.cursor, retry: retry) : .success(nil)
      try await cache.apply(page, of: feed, at: time.now)
      if !page.hasMore { return true }
      next = try await following.get()
    }
    return false
  }

  /// Nil if the cursor has expired. It returns a `Result`, since `async let` loses the type of a thrown error.
  private func fetch(
    _ feed: AnyFeed,
    after cursor: String?,
    retry: APIRequest.RetryPolicy
  ) async -> Result<FeedPage?, ServiceError> {
    var query = ["limit": String(pageSize)]
    query["cursor"] = cursor
    let request = APIRequest("GET", ["feeds", feed.name], query: query, retry: retry)
    do throws(ServiceError) {
      let response = try await client.deliver(request).result.get()
      if response.status == 410 { return .success(nil) }
      guard response.isSuccess else { throw response.failure }
      return .success(try await FeedPage.decode(response.body, of: feed, after: cursor))
    } catch {
      return .failure(error)
    }
  }
}
