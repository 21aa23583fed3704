import CoreBackend
import CoreStorage
import Foundation
import Primitives
import Queries
import ServiceErrors

/// The device's copy of one feed.
///
/// It has two tables. A plain list, or a feed whose cursor has expired, is fetched into the other table,
/// and screens read the old one until the new one is complete.
struct CachedFeed: Sendable {
  struct Progress: Codable, Sendable {
    private enum CodingKeys: String, CodingKey {
      case cursor
      case writeTable = "filling"
      case readTable = "showing"
      case fetchedAt
      case isOutdated
    }

    var cursor: String?
    /// The number of the table that a sync writes to.
    var writeTable: Int = 0
    /// The number of the table that screens read. Nil until the feed has been fetched to its end once.
    var readTable: Int?
    var fetchedAt: Date?
    /// True from when the bank is known to have changed the feed until it has been fetched to its end.
    var isOutdated: Bool?
  }

  private static let progressTable: String = "progress"
  /// How many records a search decrypts at a time.
  private static let searchBatchSize: Int = 1000

  let name: String
  let store: SealedStore

  func progress() throws(ServiceError) -> Progress {
    guard let payload = try store.payload(name, in: Self.progressTable) else { return Progress() }
    return try decodeStored(payload)
  }

  func table(_ number: Int) -> String { "feed/\(number)/\(name)" }

  /// Stores a page and its cursor in one transaction.
  @concurrent
  func apply(_ page: FeedPage, of feed: AnyFeed, at now: Date) async throws(ServiceError) {
    var progress = try progress()
    let oldReadTable = progress.readTable
    progress.cursor = page.cursor
    if !page.hasMore {
      progress.readTable = progress.writeTable
      progress.fetchedAt = now
      progress.isOutdated = nil
    }
    let writeTable = table(progress.writeTable)
    try store.write { writer in
      if let oldReadTable {
        try markChildrenOutdated(by: page, of: feed, comparedWith: table(oldReadTable), with: writer)
      }
      for change in page.changes {
        try apply(change, of: feed, to: writeTable, with: writer)
      }
      if let oldReadTable, oldReadTable != progress.readTable {
        try removeChildren(of: feed, in: table(oldReadTable), missingFrom: writeTable, with: writer)
        try writer.clear(table(oldReadTable))
      }
      try save(progress, with: writer)
    }
  }

  /// Notes that the bank has something newer. A feed that was never fetched is left as it is.
  func markOutdated(with writer: SealedStore.Writer) throws {
    var progress = try progress()
    guard progress.readTable != nil else { return }
    progress.isOutdated = true
    try save(progress, with: writer)
  }

  /// Forgets the cursor, and empties the table that screens do not read.
  func restart() throws(ServiceError) {
    var progress = try progress()
    progress.cursor = nil
    progress.writeTable = progress.readTable == 0 ? 1 : 0
    try store.write { writer in
      try writer.clear(table(progress.writeTable))
      try save(progress, with: writer)
    }
  }

  /// Reads in batches until a page of items has passed the filter, so a search never holds the whole feed in memory.
  @concurrent
  func page<Item: Decodable & Sendable>(
    below start: Int64?,
    size: Int,
    filter: @Sendable (Item) -> Bool
  ) async throws(ServiceError) -> Page<Item> {
    guard let readTable = try progress().readTable else { return Page([]) }
    var items: [Item] = []
    var lastItemRank: Int64?
    var batchStart = start
    // One record more than the page shows whether there is a next page.
    var batchSize = size + 1
    while !Task.isCancelled {
      let records = try store.records(in: table(readTable), below: batchStart, limit: batchSize)
      for record in records {
        let item: Item = try decodeStored(record.payload)
        guard filter(item) else { continue }
        if items.count == size { return Page(items, next: lastItemRank) }
        items.append(item)
        lastItemRank = record.rank
      }
      if records.count < batchSize { break }
      batchStart = records.last?.rank
      batchSize = Self.searchBatchSize
    }
    return Page(items)
  }

  private func apply(
    _ change: FeedPage.Change,
    of feed: AnyFeed,
    to table: String,
    with writer: SealedStore.Writer
  ) throws {
    if let pendingID = change.replaces {
      try writer.remove(pendingID, from: table)
    }
    if let item = change.item {
      try writer.put(item, id: change.id, rank: change.position, in: table)
      return
    }
    try writer.remove(change.id, from: table)
    if let child = feed.child?(change.id) {
      try CachedFeed(name: child.name, store: store).remove(with: writer)
    }
  }

  /// An account whose balance has changed has a history that has too.
  private func markChildrenOutdated(
    by page: FeedPage,
    of feed: AnyFeed,
    comparedWith oldTable: String,
    with writer: SealedStore.Writer
  ) throws {
    guard let child = feed.child else { return }
    for change in page.changes where try change.item != store.payload(change.id, in: oldTable) {
      try CachedFeed(name: child(change.id).name, store: store).markOutdated(with: writer)
    }
  }

  /// A copy that is swapped in whole has no tombstones.
  private func removeChildren(
    of feed: AnyFeed,
    in oldTable: String,
    missingFrom newTable: String,
    with writer: SealedStore.Writer
  ) throws {
    guard let child = feed.child else { return }
    for record in try store.records(in: oldTable) {
      let id = try feed.readID(record.payload)
      guard try store.payload(id, in: newTable) == nil else { continue }
      try CachedFeed(name: child(id).name, store: store).remove(with: writer)
    }
  }

  private func save(_ progress: Progress, with writer: SealedStore.Writer) throws {
    try writer.put(JSON.encode(progress), id: name, in: Self.progressTable)
  }

  private func remove(with writer: SealedStore.Writer) throws {
    try writer.clear(table(0))
    try writer.clear(table(1))
    try writer.remove(name, from: Self.progressTable)
  }
}
