import CoreBackend
import CoreStorage
import Foundation
import Primitives
import Queries
import ServiceErrors

/// Reads the device's copy of a long feed in parts, so that it is never in memory whole.
struct FeedReader<Item: Decodable & Sendable>: Sendable {
  /// How many records are decrypted at a time.
  static var batchSize: Int { 1000 }

  let feed: AnyFeed
  let cache: CachedFeed
  let scope: ListScope

  /// Newest first. It reads until a page of items has passed the filter.
  @concurrent
  func page(below start: Int64?, size: Int, filter: @Sendable (Item) -> Bool) async throws(ServiceError) -> Page<Item> {
    guard let (table, indexedRanks) = try locate(allowsPreview: true) else { return Page([]) }
    var candidates = indexedRanks?.prefix { $0 < start ?? .max }

    var items: [Item] = []
    var unreadableRanks: [Int64] = []
    var lastItemRank: Int64?
    var next: Int64?
    var batchStart = start
    // One record more than the page shows whether there is a next page.
    var limit = size + 1
    var isAtEnd = false
    while !isAtEnd, next == nil, !Task.isCancelled {
      let records: [SealedStore.Record]
      if let ranks = candidates {
        records = try cache.store.records(in: table, at: ranks.suffix(limit).reversed())
        candidates = ranks.dropLast(limit)
        isAtEnd = ranks.count <= limit
      } else {
        records = try cache.store.records(in: table, below: batchStart, limit: limit)
        batchStart = records.last?.rank
        isAtEnd = records.count < limit
      }
      for record in records where next == nil {
        guard let item: Item = try feed.item(from: record.payload) else {
          unreadableRanks.append(record.rank)
          continue
        }
        guard filter(item) else { continue }
        if items.count == size {
          next = lastItemRank
          break
        }
        items.append(item)
        lastItemRank = record.rank
      }
      limit = Self.batchSize
    }
    // Those past the page's last item belong to the next page.
    let unreadableCount = unreadableRanks.count { $0 > next ?? .min }
    return Page(items, next: next, unreadableCount: unreadableCount)
  }

  /// The rank of each record that may be in the scope, oldest first.
  @concurrent
  func ranks() async throws(ServiceError) -> [Int64] {
    guard let (table, indexedRanks) = try locate(allowsPreview: false) else { return [] }
    if let indexedRanks { return indexedRanks }
    return try cache.store.ranks(in: table)
  }

  @concurrent
  func batch(at ranks: [Int64]) async throws(ServiceError) -> Page<Item> {
    guard let number = try cache.progress().readTable else { throw .storageDamaged }
    let records = try cache.store.records(in: cache.table(number), at: ranks)
    var items: [Item] = []
    for record in records {
      if let item: Item = try feed.item(from: record.payload) { items.append(item) }
    }
    return Page(items, unreadableCount: records.count - items.count)
  }

  /// The table that screens read, and the ranks that its index gives for the scope. There are no ranks if the scope is
  /// the whole feed, or no sync has built the index yet.
  ///
  /// It is one read, since a sync that emptied the table halfway would make the index look damaged.
  private func locate(allowsPreview: Bool) throws(ServiceError) -> (table: String, indexedRanks: [Int64]?)? {
    try cache.store.read { () throws -> (table: String, indexedRanks: [Int64]?)? in
      let progress = try cache.progress()
      guard let number = progress.tableToRead(allowsPreview: allowsPreview) else { return nil }
      let table = cache.table(number)
      guard scope != ListScope(), let index = feed.index, progress.indexVersions?[number] == index.version else {
        return (table, nil)
      }
      return (table, try TableIndex(of: table, in: cache.store).ranks(in: scope))
    }
  }
}

extension AnyFeed {
  /// Nil for a stored item that cannot be read, if the feed allows such items.
  func item<Item: Decodable>(from payload: Data) throws(ServiceError) -> Item? {
    guard allowsUnreadableItems else { return try decodeStored(payload) as Item }
    return try? JSON.decode(Item.self, from: payload)
  }
}
