import CoreAPI
import CoreBackend
import CoreHTTP
import CoreStorage
import Foundation
import Primitives
import ServiceErrors

/// Follows a change feed: the items and tombstones after a cursor.
@MainActor
struct ChangeFeedSync: FeedSyncing {
  /// A long download asks for no further page after this many seconds, so that other syncs get their turn.
  private static let longestTurn: TimeInterval = 5
  /// Each turn starts with a small page. If that takes longer than this, the link is slow and its pages stay small.
  private static let slowPageTime: TimeInterval = 1

  let client: APIClient
  let time: any TimeSource
  let pageSize: Int
  /// Notes that the download starts again. Returns false if it has done so before.
  let noteRestart: @MainActor () -> Bool

  private var smallPageSize: Int { min(pageSize, 500) }

  func pullPreview(_ feed: AnyFeed, into cache: CachedFeed, retry: APIRequest.RetryPolicy) async throws(ServiceError) {
    let progress = try cache.progress()
    // A download that has begun with no preview is from a bank that has none.
    guard progress.cursor == nil || progress.previewTable != nil else { return }
    let previewSize = min(pageSize, CachedFeed.previewSize)
    let query = ["limit": String(smallPageSize), "preview": String(previewSize)]
    let request = APIRequest("GET", ["feeds", feed.name], query: query, retry: retry)
    let response = try await client.deliver(request).result.get()
    // A bank may refuse a parameter that it does not know.
    if [400, 422].contains(response.status) { return }
    guard response.isSuccess else { throw response.failure }

    let page = try await FeedPage.decode(response.body, of: feed, after: nil)
    if page.isPreview { return try cache.storePreview(page.changes, at: time.now) }
    if progress.cursor != nil { try cache.restart() }
    try await cache.apply(page, of: feed, at: time.now)
  }

  func pull(_ feed: AnyFeed, into cache: CachedFeed, retry: APIRequest.RetryPolicy) async throws(ServiceError) {
    let progress = try cache.progress()
    // A copy with no cursor cannot be continued, as when an earlier release fetched it as a paged list.
    if progress.cursor != nil || progress.readTable == nil {
      if try await pullPages(of: feed, after: progress.cursor, into: cache, retry: retry) { return }
    }
    // The bank may have been restored, so the old copy must not pass as fresh if this fetch fails.
    try cache.store.write { try cache.markOutdated(with: $0) }
    // A bank that refuses its own cursors would keep the download going for ever.
    guard noteRestart() else { throw .unreadableReply }
    try cache.restart()
    guard try await pullPages(of: feed, after: nil, into: cache, retry: retry) else { throw .unreadableReply }
  }

  /// Returns true at the end of the feed or of the turn, and false if the cursor has expired.
  private func pullPages(
    of feed: AnyFeed,
    after cursor: String?,
    into cache: CachedFeed,
    retry: APIRequest.RetryPolicy
  ) async throws(ServiceError) -> Bool {
    let takesTurns = try cache.progress().isDownloading && feed.hasPreview
    let start = time.now
    var next = try await fetch(feed, after: cursor, limit: takesTurns ? smallPageSize : pageSize, retry: retry).get()
    let isSlow = takesTurns && time.now > start + Self.slowPageTime
    let limit = isSlow ? smallPageSize : pageSize
    while let page = next {
      let isTurnOver = takesTurns && time.now > start + Self.longestTurn
      let goesOn = page.hasMore && !isTurnOver
      // The next page is fetched while this one is stored.
      async let following = goesOn ? fetch(feed, after: page.cursor, limit: limit, retry: retry) : .success(nil)
      try await cache.apply(page, of: feed, at: time.now)
      if !goesOn { return true }
      next = try await following.get()
    }
    return false
  }

  /// Nil if the cursor has expired. It returns a `Result`, since `async let` loses the type of a thrown error.
  private func fetch(
    _ feed: AnyFeed,
    after cursor: String?,
    limit: Int,
    retry: APIRequest.RetryPolicy
  ) async -> Result<FeedPage?, ServiceError> {
    var query = ["limit": String(limit)]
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
