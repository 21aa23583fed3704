import CoreBackend
import CoreHTTP
import CoreNetworking
import CorePersistence
import Foundation
import SharedKernel

/// Brings feeds up to date. One sync runs at a time: the feeds first, and then their children.
@MainActor
public final class SyncEngine {
  private struct Identified: Decodable {
    let id: String
  }

  /// The feeds of the features that are switched on.
  public var declared: @MainActor () -> [AnyFeed] = { [] }
  let stores: LocalStores
  private let client: APIClient
  private let time: any TimeSource
  private let width: Int
  private let pageSize: Int
  private var signals: [String: Signal] = [:]
  private let turns: Turns = Turns()

  /// - Parameter width: How many feeds are fetched side by side.
  public init(stores: LocalStores, client: APIClient, time: any TimeSource, width: Int = 4, pageSize: Int = 5000) {
    self.stores = stores
    self.client = client
    self.time = time
    self.width = width
    self.pageSize = pageSize
  }

  /// Syncs every declared feed, or those with these names.
  @discardableResult
  public func sync(named names: Set<String>? = nil, owner: APIRequest.Owner = .background) async -> ServiceError? {
    await turns.take {
      let isWanted = { (feed: AnyFeed) in names?.contains(feed.name) ?? true }
      let feeds = declared()
      let problem = await pull(feeds.filter(isWanted), owner: owner)
      if problem == .offline { return problem }
      return await pull(feeds.flatMap(children).filter(isWanted), owner: owner) ?? problem
    }
  }

  func refresh(_ feed: AnyFeed, _ urgency: Refresh) async -> ServiceError? {
    guard urgency == .now || isStale(feed) else { return nil }
    return await turns.take {
      // The sync that this one waited for may have done the work.
      urgency == .now || isStale(feed) ? await pull([feed], owner: urgency == .now ? .person : .background) : nil
    }
  }

  func signal(for name: String) -> Signal {
    let signal = signals[name] ?? Signal()
    signals[name] = signal
    return signal
  }

  /// Reads from the table that shows. Nil until the feed has been read to its end once.
  func read<Value>(_ name: String, _ read: (SealedStore, String) throws(ServiceError) -> Value) throws(ServiceError)
    -> Cached<Value>?
  {
    let copy = FeedCopy(name: name, store: try stores.cache())
    do {
      let progress = try copy.progress()
      guard let showing = progress.showing else { return nil }
      return Cached(try read(copy.store, copy.table(showing)), fetchedAt: progress.fetchedAt)
    } catch {
      stores.mend(copy.store, after: error)
      if error == .storageDamaged { return nil }
      throw error
    }
  }

  /// In the bank's order.
  func items<Item: Decodable>(of name: String) throws(ServiceError) -> Cached<[Item]>? {
    try read(name) { (store, table) throws(ServiceError) in
      try store.records(in: table).reversed().map { (record) throws(ServiceError) in try FeedCopy.decode(record.payload)
      }
    }
  }

  private func children(of feed: AnyFeed) -> [AnyFeed] {
    guard let child = feed.child, let items: Cached<[Identified]> = try? items(of: feed.name) else { return [] }
    return items.value.map { child($0.id) }
  }

  private func isStale(_ feed: AnyFeed) -> Bool {
    guard let fetchedAt = (try? read(feed.name) { _, _ in () })?.fetchedAt else { return true }
    return !(-1..<feed.freshness).contains(time.now.timeIntervalSince(fetchedAt))
  }

  private func pull(_ feeds: [AnyFeed], owner: APIRequest.Owner) async -> ServiceError? {
    var waiting = feeds[...]
    var problem: ServiceError?
    let workers = (0..<min(width, feeds.count)).map { _ in
      Task { [self] in
        while ![.offline, .untrusted, .signInNeeded].contains(problem), let feed = waiting.popFirst() {
          do throws(ServiceError) { try await pull(feed, owner: owner) } catch { problem = error }
        }
      }
    }
    for worker in workers { await worker.value }
    return problem
  }

  private func pull(_ feed: AnyFeed, owner: APIRequest.Owner) async throws(ServiceError) {
    let copy = FeedCopy(name: feed.name, store: try stores.cache())
    do throws(ServiceError) {
      // The second round starts afresh, after a cursor has expired.
      for _ in 1...2 {
        var next = try await fetch(feed, after: copy.progress().cursor, owner: owner).get()
        while let page = next {
          // The next page travels while this one is stored.
          async let following = page.hasMore ? fetch(feed, after: page.cursor, owner: owner) : .success(nil)
          try await copy.apply(page, of: feed, at: time.now)
          if !page.hasMore { return signal(for: feed.name).send() }
          next = try await following.get()
        }
        try copy.restart()
      }
      throw .unreadableReply
    } catch {
      stores.mend(copy.store, after: error)
      throw error
    }
  }

  /// Nil if the cursor has expired.
  private func fetch(_ feed: AnyFeed, after cursor: String?, owner: APIRequest.Owner) async -> Result<
    FeedPage?, ServiceError
  > {
    var query = ["limit": String(pageSize)]
    query["cursor"] = cursor
    do throws(ServiceError) {
      let response = try await client.deliver(APIRequest("GET", ["feeds", feed.name], query: query, owner: owner))
        .result.get()
      if response.status == 410 { return .success(nil) }
      guard response.isSuccess else { throw response.failure }
      return .success(try await FeedPage.decode(response.body, of: feed, after: cursor))
    } catch { return .failure(error) }
  }
}
