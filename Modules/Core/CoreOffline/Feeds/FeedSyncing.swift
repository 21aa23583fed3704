import CoreAPI
import CoreBackend
import ServiceErrors

/// One way to bring the device's copy of a feed up to date.
@MainActor
protocol FeedSyncing {
  /// Fetches the newest items of a feed that has no complete copy yet. A short feed arrives whole.
  func pullPreview(_ feed: AnyFeed, into cache: CachedFeed, retry: APIRequest.RetryPolicy) async throws(ServiceError)

  /// Returns once the copy is complete. If it throws, screens still read a copy that was once complete.
  /// The first download of a feed that has a preview may return earlier, and the next call goes on from there.
  func pull(_ feed: AnyFeed, into cache: CachedFeed, retry: APIRequest.RetryPolicy) async throws(ServiceError)
}
