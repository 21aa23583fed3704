import CoreBackend
import CoreStorage
import Queries
import ServiceErrors

extension SyncEngine: FeedReading {
  public func list<Item>(_ feed: Feed<Item>) -> LiveQuery<[Item]> {
    query(feed) { [self] () throws(ServiceError) in
      try read(feed.name) { (store, table) throws(ServiceError) in
        var items: [Item] = []
        for record in try store.records(in: table).reversed() {
          // A list has no way to say that it lacks an item.
          guard let item: Item = try feed.any.item(from: record.payload) else { throw .unreadableReply }
          items.append(item)
        }
        return items
      }
    }
  }

  public func item<Item>(_ id: String, in feed: Feed<Item>) -> LiveQuery<Item> {
    query(feed) { [self] () throws(ServiceError) in
      do throws(ServiceError) {
        return try read(feed.name, allowsPreview: true) { (store, table) throws(ServiceError) -> Item in
          guard let payload = try store.payload(id, in: table) else { throw .notFound }
          guard let item: Item = try feed.any.item(from: payload) else { throw .unreadableReply }
          return item
        }
      } catch {
        // An item that a preview lacks may still be coming.
        if error == .notFound, awaitsFirstDownload(feed.any) { return nil }
        throw error
      }
    }
  }

  public func paged<Item>(_ feed: Feed<Item>) -> PagedQuery<Item> {
    paged(feed, in: ListScope())
  }

  private func paged<Item>(_ feed: Feed<Item>, in scope: ListScope) -> PagedQuery<Item> {
    let status = query(feed) { [self] () throws(ServiceError) in
      try read(feed.name) { _, _ in () }
    }
    let previewStatus = query(feed) { [self] () throws(ServiceError) in
      try read(feed.name, allowsPreview: true) { _, _ in () }
    }
    return PagedQuery(
      status: status,
      previewStatus: previewStatus,
      page: { [self] (start, size, filter) throws(ServiceError) in
        try await withReader(of: feed, in: scope) { (reader) throws(ServiceError) in
          try await reader.page(below: start, size: size, filter: filter)
        }
      },
      scan: { [self] (visit) throws(ServiceError) in
        // No sync runs meanwhile, so a payment that is booked under a new id is neither missed nor seen twice.
        let failure: ServiceError? = await queue.run {
          do throws(ServiceError) {
            try await scan(feed, in: scope, visit: visit)
            return nil
          } catch {
            return error
          }
        }
        if let failure { throw failure }
      },
      narrow: { [self] in paged(feed, in: $0) }
    )
  }

  private func scan<Item>(_ feed: Feed<Item>, in scope: ListScope, visit: PagedQuery<Item>.Visit)
    async throws(ServiceError)
  {
    try await withReader(of: feed, in: scope) { (reader) throws(ServiceError) in
      let ranks = try await reader.ranks()
      let size = FeedReader<Item>.batchSize
      for start in stride(from: 0, to: ranks.count, by: size) {
        try visit(await reader.batch(at: Array(ranks.dropFirst(start).prefix(size))))
      }
    }
  }

  private func withReader<Item, Value>(
    of feed: Feed<Item>,
    in scope: ListScope,
    _ work: @MainActor (FeedReader<Item>) async throws(ServiceError) -> Value
  ) async throws(ServiceError) -> Value {
    let cache = CachedFeed(name: feed.name, store: try stores.cache())
    do {
      return try await work(FeedReader(feed: feed.any, cache: cache, scope: scope))
    } catch {
      stores.rebuildIfCorrupt(cache.store, after: error)
      throw error
    }
  }

  private func query<Item, Value>(
    _ feed: Feed<Item>,
    read: @escaping LiveQuery<Value>.Read
  ) -> LiveQuery<Value> {
    LiveQuery(
      signals: [signal(for: feed.name), stores.replaced],
      refresh: { [self] urgency in await refreshWithParent(feed.any, urgency) },
      read: { [self] () throws(ServiceError) in
        guard let cached = try read() else { return nil }
        return addingFreshness(to: cached, of: feed.name)
      }
    )
  }
}
