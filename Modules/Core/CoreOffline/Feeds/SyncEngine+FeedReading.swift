import CoreBackend
import CoreStorage
import Queries
import ServiceErrors

extension SyncEngine: FeedReading {
  public func list<Item>(_ feed: Feed<Item>) -> LiveQuery<[Item]> {
    query(feed) { [self] () throws(ServiceError) in
      try items(of: feed.name)
    }
  }

  public func item<Item>(_ id: String, in feed: Feed<Item>) -> LiveQuery<Item> {
    query(feed) { [self] () throws(ServiceError) in
      try read(feed.name) { (store, table) throws(ServiceError) in
        guard let payload = try store.payload(id, in: table) else { throw .notFound }
        return try decodeStored(payload)
      }
    }
  }

  public func paged<Item>(_ feed: Feed<Item>) -> PagedQuery<Item> {
    let status = query(feed) { [self] () throws(ServiceError) in
      try read(feed.name) { _, _ in () }
    }
    return PagedQuery(status: status) { [stores] (start, size, filter) throws(ServiceError) in
      let cache = CachedFeed(name: feed.name, store: try stores.cache())
      do throws(ServiceError) {
        return try await cache.page(below: start, size: size, filter: filter)
      } catch {
        stores.rebuildIfCorrupt(cache.store, after: error)
        throw error
      }
    }
  }

  private func query<Item, Value>(
    _ feed: Feed<Item>,
    read: @escaping LiveQuery<Value>.Read
  ) -> LiveQuery<Value> {
    LiveQuery(
      signals: [signal(for: feed.name), stores.replaced],
      refresh: { [self] urgency in await refresh(feed.any, urgency) },
      read: read
    )
  }
}
