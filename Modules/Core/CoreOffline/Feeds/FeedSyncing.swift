import CoreAPI
import CoreBackend
import ServiceErrors

/// One way to bring the device's copy of a feed up to date.
@MainActor
protocol FeedSyncing {
  /// Returns once the copy is complete. If it throws, screens still read a copy that was once complete.
  func pull(_ feed: AnyFeed, into cache: CachedFeed, retry: APIRequest.RetryPolicy) async throws(ServiceError)
}
