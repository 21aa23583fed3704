import CoreBackend
import CoreStorage
import Foundation
import Primitives
import Queries
import ServiceErrors

/// The device's copy of one feed.
///
/// It has two tables. When a cursor expires, the feed is fetched again into the other table,
/// and screens read the old one until the new one is complete.
struct CachedFeed: Sendable {
  struct Progress: Codable, Sendable {
    private enum CodingKeys: String, CodingKey {
      case cursor
      case writeTable = "filling"
      case readTable = "showing"
      case fetchedAt
    }

    var cursor: String?
    /// The number of the table that a sync writes to.
    var writeTable: Int = 0
    /// The number of the table that screens read. Nil until the feed has been fetched to its end once.
    var readTable: Int?
    var fetchedAt: Date?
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
    }
    let writeTable = table(progress.writeTable)
    try store.write { writer in
      for change in page.changes {
        try apply(change, of: feed, to: writeTable, with: writer)
      }
      if let oldReadTable, oldReadTable != progress.readTable {
        try writer.clear(table(oldReadTable))
      }
      try save(progress, with: writer)
    }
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

  private func save(_ progress: Progress, with writer: SealedStore.Writer) throws {
    try writer.put(JSON.encode(progress), id: name, in: Self.progressTable)
  }

  private func remove(with writer: SealedStore.Writer) throws {
    try writer.clear(table(0))
    try writer.clear(table(1))
    try writer.remove(name, from: Self.progressTable)
  }
}
