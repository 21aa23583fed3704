import CoreAPI
import CoreBackend
import CoreHTTP
import Foundation
import Primitives
import ServiceErrors

/// Fetches a plain list from its first page to its last, into the table that screens do not read.
@MainActor
struct PagedListSync: FeedSyncing {
  /// A server that filters after paging may send some empty pages. More than this in a row is a loop.
  private static let maximumEmptyPages: Int = 100

  let list: PagedList
  let client: APIClient
  let time: any TimeSource

  /// The list has the newest first, so its first page is the preview.
  func pullPreview(_ feed: AnyFeed, into cache: CachedFeed, retry: APIRequest.RetryPolicy) async throws(ServiceError) {
    try await pullPages(of: feed, into: cache, endsAtPreview: true, retry: retry)
  }

  func pull(_ feed: AnyFeed, into cache: CachedFeed, retry: APIRequest.RetryPolicy) async throws(ServiceError) {
    try await pullPages(of: feed, into: cache, endsAtPreview: false, retry: retry)
  }

  private func pullPages(
    of feed: AnyFeed,
    into cache: CachedFeed,
    endsAtPreview: Bool,
    retry: APIRequest.RetryPolicy
  ) async throws(ServiceError) {
    try cache.restart()
    var next: APIRequest? = APIRequest("GET", list.path, query: list.query, retry: retry)
    var visitedURLs: Set<String> = []
    var ids: Set<String> = []
    var emptyPages = 0
    while let request = next {
      guard visitedURLs.insert(client.url(of: request)).inserted else { throw .unreadableReply }
      let response = try await client.deliver(request).result.get()
      guard response.isSuccess else { throw response.failure }
      let page = try await ListPage.decode(response, of: list, readID: feed.readID)
      next = try self.request(after: request, next: page.next)

      // An item that arrives while the list is read pushes another onto two pages.
      var changes: [FeedPage.Change] = []
      for item in page.items where ids.insert(item.id).inserted {
        let position = Int64(list.order == .oldestFirst ? ids.count : -ids.count)
        changes.append(FeedPage.Change(id: item.id, position: position, replaces: nil, item: item.json))
      }
      if endsAtPreview, next != nil {
        return try cache.storePreview(changes.prefix(CachedFeed.previewSize), at: time.now)
      }
      emptyPages = changes.isEmpty ? emptyPages + 1 : 0
      guard emptyPages <= Self.maximumEmptyPages else { throw .unreadableReply }
      try await cache.apply(FeedPage(changes: changes, cursor: nil, hasMore: next != nil), of: feed, at: time.now)
    }
  }

  /// - Parameter next: The cursor or link that the page gave, or nil after the last page.
  private func request(after request: APIRequest, next: String?) throws(ServiceError) -> APIRequest? {
    guard let next else { return nil }
    if case .cursor(_, let parameter) = list.paging {
      var query = list.query
      query[parameter] = next
      return APIRequest("GET", list.path, query: query, retry: request.retryPolicy)
    }
    // The request carries the access token, so it goes to no other origin.
    guard let base = URL(string: client.url(of: request)),
      let url = URL(string: next, relativeTo: base)?.absoluteURL,
      url.hasOrigin(of: base)
    else { throw .unreadableReply }
    var linked = APIRequest(HTTPRequest("GET", url.absoluteString), retry: request.retryPolicy)
    linked.logsPath = false
    return linked
  }
}

extension URL {
  /// A URL with a user name is refused too, since parsers disagree about where its host starts.
  fileprivate func hasOrigin(of other: URL) -> Bool {
    scheme?.lowercased() == other.scheme?.lowercased()
      && host()?.lowercased() == other.host()?.lowercased()
      && port ?? 443 == other.port ?? 443
      && user() == nil
  }
}
