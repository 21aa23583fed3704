import CoreNetworking
import CorePersistence
import SharedKernel

/// All that a feature's repositories need: reads from the cache, and writes through the outbox.
@MainActor
public struct Backend {
  private let engine: SyncEngine
  private let outbox: Outbox
  private let client: APIClient

  public init(engine: SyncEngine, outbox: Outbox, client: APIClient) {
    self.engine = engine
    self.outbox = outbox
    self.client = client
  }

  /// The whole feed, in the bank's order.
  public func list<Item>(_ feed: Feed<Item>) -> LiveQuery<[Item]> {
    query(feed) { () throws(ServiceError) in try engine.items(of: feed.name) }
  }

  /// For a feed that holds one item.
  public func single<Item>(_ feed: Feed<Item>) -> LiveQuery<Item> {
    list(feed).tryMap { (items) throws(ServiceError) in
      guard let item = items.first else { throw .notFound }
      return item
    }
  }

  public func item<Item>(_ id: String, in feed: Feed<Item>) -> LiveQuery<Item> {
    query(feed) { () throws(ServiceError) in
      try engine.read(feed.name) { (store, table) throws(ServiceError) in
        guard let payload = try store.payload(id, in: table) else { throw .notFound }
        return try FeedCopy.decode(payload)
      }
    }
  }

  /// Newest first.
  public func paged<Item>(_ feed: Feed<Item>) -> PagedQuery<Item> {
    let status = query(feed) { () throws(ServiceError) in try engine.read(feed.name) { _, _ in () } }
    return PagedQuery(status: status) { (start, size, filter) throws(ServiceError) in
      let copy = FeedCopy(name: feed.name, store: try engine.stores.cache())
      do throws(ServiceError) { return try await copy.page(below: start, size: size, filter: filter) } catch {
        engine.stores.mend(copy.store, after: error)
        throw error
      }
    }
  }

  /// The writes of a kind that the cache does not show yet, oldest first. A sync cannot overwrite them.
  public func edits<Body: Decodable>(_ kind: some RawRepresentable<String>, as _: Body.Type) -> LiveQuery<[Edit<Body>]>
  {
    let kind = kind.rawValue
    return LiveQuery(signals: [outbox.store.changed]) { () throws(ServiceError) in
      let entries = try outbox.store.entries().filter { $0.request.kind == kind && $0.overlaysCache }
      return Cached(
        try entries.map { (entry) throws(ServiceError) in
          Edit(
            key: entry.key, path: entry.request.path, body: try FeedCopy.decode(entry.request.body),
            madeAt: entry.createdAt, isConfirmed: entry.state == .done)
        })
    }
  }

  public func submission<Receipt>(_ write: Write<Receipt>) -> Submission<Receipt> {
    Errand(write, outbox: outbox).submission
  }

  /// Asks for what is never cached, such as a quote.
  public func fetch<Reply: Decodable>(_ path: [String], query: [String: String] = [:]) async throws(ServiceError)
    -> Reply
  {
    try await client.reply(to: APIRequest("GET", path, query: query, owner: .person))
  }

  /// A call from someone who is not signed in, and so has no outbox. The bank makes each safe to repeat.
  public func callAnonymously<Reply: Decodable>(_ path: [String], body: some Encodable) async throws(ServiceError)
    -> Reply
  {
    try await client.reply(to: APIRequest("PUT", path, body: JSON.encode(body), owner: .person).anonymous)
  }

  private func query<Item, Value>(_ feed: Feed<Item>, read: @escaping LiveQuery<Value>.Read) -> LiveQuery<Value> {
    LiveQuery(
      signals: [engine.signal(for: feed.name), engine.stores.replaced], refresh: { await engine.refresh(feed.any, $0) },
      read: read)
  }
}
