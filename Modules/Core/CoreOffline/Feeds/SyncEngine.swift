import CoreAPI
import CoreBackend
import CoreHTTP
import CoreLogging
import CoreStorage
import Foundation
import Primitives
import Queries
import ServiceErrors

/// Brings feeds up to date. One sync runs at a time: first the feeds, and then their children.
@MainActor
public final class SyncEngine {
  private struct IdentifiedItem: Decodable {
    let id: String
  }

  /// After one of these, no other feed can be fetched either.
  private static let fatalErrors: [ServiceError] = [.offline, .untrusted, .signInNeeded]
  private static let storageErrors: [ServiceError] = [.storageFull, .storageUnavailable]

  /// The feeds to sync. It is asked at each sync, since a flag can switch a feature on or off at any time.
  public var declared: @MainActor () -> [AnyFeed] = { [] }
  let stores: LocalStores
  private let client: APIClient
  private let time: any TimeSource
  private let width: Int
  private let pageSize: Int
  private let queue: SerialTaskQueue = SerialTaskQueue()
  private var signals: [String: Signal] = [:]

  /// - Parameter width: How many feeds are fetched at the same time.
  public init(
    stores: LocalStores,
    client: APIClient,
    time: any TimeSource,
    width: Int = 4,
    pageSize: Int = 5000
  ) {
    self.stores = stores
    self.client = client
    self.time = time
    self.width = width
    self.pageSize = pageSize
  }

  /// Syncs every declared feed, or only those with these names. Returns what went wrong, if anything did.
  @discardableResult
  public func sync(named names: Set<String>? = nil, owner: APIRequest.Owner = .background) async -> ServiceError? {
    await queue.run {
      let isWanted = { (feed: AnyFeed) in names?.contains(feed.name) ?? true }
      let feeds = declared()
      let failure = await pull(feeds.filter(isWanted), owner: owner)
      if failure == .offline { return failure }
      let childFeeds = feeds.flatMap(children).filter(isWanted)
      return await pull(childFeeds, owner: owner) ?? failure
    }
  }

  func refresh(_ feed: AnyFeed, _ urgency: Refresh) async -> ServiceError? {
    if urgency == .now {
      return await queue.run { await pull([feed], owner: .person) }
    }
    guard isStale(feed) else { return nil }
    return await queue.run {
      // The sync that this one waited for may have done the work.
      guard isStale(feed) else { return nil }
      return await pull([feed], owner: .background)
    }
  }

  /// Sent each time that a sync of the feed ends.
  func signal(for name: String) -> Signal {
    let signal = signals[name] ?? Signal()
    signals[name] = signal
    return signal
  }

  /// Gives the closure the table that screens read. Nil until the feed has been fetched to its end once.
  func read<Value>(
    _ name: String,
    _ read: (SealedStore, _ table: String) throws(ServiceError) -> Value
  ) throws(ServiceError) -> Cached<Value>? {
    let cache = CachedFeed(name: name, store: try stores.cache())
    do {
      let progress = try cache.progress()
      guard let readTable = progress.readTable else { return nil }
      let value = try read(cache.store, cache.table(readTable))
      return Cached(value, fetchedAt: progress.fetchedAt)
    } catch {
      stores.rebuildIfCorrupt(cache.store, after: error)
      if error == .storageDamaged { return nil }
      throw error
    }
  }

  /// In the bank's order.
  func items<Item: Decodable>(of name: String) throws(ServiceError) -> Cached<[Item]>? {
    try read(name) { (store, table) throws(ServiceError) in
      let records = try store.records(in: table).reversed()
      return try records.map { (record) throws(ServiceError) in
        try decodeStored(record.payload)
      }
    }
  }

  private func children(of feed: AnyFeed) -> [AnyFeed] {
    guard let child = feed.child else { return [] }
    do {
      let parents: Cached<[IdentifiedItem]>? = try items(of: feed.name)
      return parents?.value.map { child($0.id) } ?? []
    } catch {
      stores.log.recordFailure(of: "cache.read", error)
      return []
    }
  }

  private func isStale(_ feed: AnyFeed) -> Bool {
    do {
      let status = try read(feed.name) { _, _ in () }
      guard let fetchedAt = status?.fetchedAt else { return true }
      // An age below zero means that the clock has moved back.
      let age = time.now.timeIntervalSince(fetchedAt)
      return age < -1 || age >= feed.freshness
    } catch {
      stores.log.recordFailure(of: "cache.read", error)
      return true
    }
  }

  /// Fetches up to `width` feeds at a time, and returns the last failure.
  private func pull(_ feeds: [AnyFeed], owner: APIRequest.Owner) async -> ServiceError? {
    var waiting = feeds[...]
    var failure: ServiceError?
    let workers = (0..<min(width, feeds.count)).map { _ in
      Task { [self] in
        while failure.map(Self.fatalErrors.contains) != true, let feed = waiting.popFirst() {
          do throws(ServiceError) {
            try await pull(feed, owner: owner)
          } catch {
            failure = error
          }
        }
      }
    }
    for worker in workers { await worker.value }
    return failure
  }

  private func pull(_ feed: AnyFeed, owner: APIRequest.Owner) async throws(ServiceError) {
    let cache = CachedFeed(name: feed.name, store: try stores.cache())
    do throws(ServiceError) {
      // If the cursor has expired, the second round fetches the feed from its start.
      for _ in 1...2 {
        if try await pullPages(of: feed, into: cache, owner: owner) {
          signal(for: feed.name).send()
          return
        }
        try cache.restart()
      }
      throw .unreadableReply
    } catch {
      // A background sync has no screen that would show this.
      if Self.storageErrors.contains(error) {
        stores.log.recordFailure(of: "cache.write", error)
      }
      stores.rebuildIfCorrupt(cache.store, after: error)
      throw error
    }
  }

  /// Returns true at the end of the feed, and false if the cursor has expired.
  private func pullPages(
    of feed: AnyFeed,
    into cache: CachedFeed,
    owner: APIRequest.Owner
  ) async throws(ServiceError) -> Bool {
    var next = try await fetch(feed, after: cache.progress().cursor, owner: owner).get()
    while let page = next {
      // The next page is fetched while this one is stored.
      async let following = page.hasMore ? fetch(feed, after: page.cursor, owner: owner) : .success(nil)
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
    owner: APIRequest.Owner
  ) async -> Result<FeedPage?, ServiceError> {
    var query = ["limit": String(pageSize)]
    query["cursor"] = cursor
    let request = APIRequest("GET", ["feeds", feed.name], query: query, owner: owner)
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
