import ServiceErrors

/// How urgently to ask the bank for newer data.
public enum Refresh: Sendable {
  /// Ask the bank only if the cache is past its freshness.
  case ifStale
  /// The customer asked, so try even while the bank seems down.
  case now
}

/// A read that never waits for the network. A refresh writes to the cache, the cache signals, and the reader reads
/// again.
@MainActor
public struct LiveQuery<Value> {
  public typealias Read = @MainActor () throws(ServiceError) -> Cached<Value>?

  /// Nil until the bank has answered once.
  public let read: Read
  /// Returns what went wrong, if anything did.
  public let refresh: @MainActor (Refresh) async -> ServiceError?
  public let signals: [Signal]

  public init(
    signals: [Signal] = [],
    refresh: @escaping @MainActor (Refresh) async -> ServiceError? = { _ in nil },
    read: @escaping Read
  ) {
    self.signals = signals
    self.refresh = refresh
    self.read = read
  }

  public static func constant(_ value: Value) -> LiveQuery {
    LiveQuery { Cached(value) }
  }

  public func map<Other>(_ transform: @escaping @MainActor (Value) -> Other) -> LiveQuery<Other> {
    tryMap(transform)
  }

  public func tryMap<Other>(_ transform: @escaping @MainActor (Value) throws(ServiceError) -> Other) -> LiveQuery<Other>
  {
    LiveQuery<Other>(signals: signals, refresh: refresh) { () throws(ServiceError) in
      guard let cached = try read() else { return nil }
      let value = try transform(cached.value)
      return Cached(value, fetchedAt: cached.fetchedAt, isOutdated: cached.isOutdated, isInDoubt: cached.isInDoubt)
    }
  }

  /// One value from two queries. It is as old as the older of them.
  public func combined<Other, Both>(
    with other: LiveQuery<Other>,
    _ combine: @escaping @MainActor (Value, Other) -> Both
  ) -> LiveQuery<Both> {
    LiveQuery<Both>(signals: signals + other.signals) { urgency in
      if let problem = await refresh(urgency) { return problem }
      return await other.refresh(urgency)
    } read: { () throws(ServiceError) in
      guard let first = try read(), let second = try other.read() else { return nil }
      let oldest = [first.fetchedAt, second.fetchedAt].compactMap(\.self).min()
      let isOutdated = first.isOutdated || second.isOutdated
      let isInDoubt = first.isInDoubt || second.isInDoubt
      let both = combine(first.value, second.value)
      return Cached(both, fetchedAt: oldest, isOutdated: isOutdated, isInDoubt: isInDoubt)
    }
  }

  /// The item with an id, or `notFound`.
  public func item<Item: Identifiable>(_ id: Item.ID) -> LiveQuery<Item> where Value == [Item] {
    tryMap { (items) throws(ServiceError) in
      guard let item = items.first(where: { $0.id == id }) else { throw .notFound }
      return item
    }
  }
}
