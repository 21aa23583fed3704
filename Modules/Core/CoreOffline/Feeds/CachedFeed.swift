import CoreBackend
import CoreStorage
import Foundation
import Primitives
import ServiceErrors

/// The device's copy of one feed.
///
/// It has two tables. A plain list, or a feed whose cursor has expired, is fetched into the other table,
/// and screens read the old one until the new one is complete. During the first download, a third table may hold a
/// preview of the newest items.
struct CachedFeed: Sendable {
  struct Progress: Codable, Sendable {
    private enum CodingKeys: String, CodingKey {
      case cursor
      case writeTable = "filling"
      case readTable = "showing"
      case previewTable
      case fetchedAt
      case isOutdated
      case indexVersions
    }

    var cursor: String?
    /// The number of the table that a sync writes to.
    var writeTable: Int = 0
    /// The number of the table that screens read. Nil until the feed has been fetched to its end once.
    var readTable: Int?
    /// The number of the table that holds a preview, for as long as there is one.
    var previewTable: Int?
    var fetchedAt: Date?
    /// True from when the bank is known to have changed the feed until it has been fetched to its end.
    var isOutdated: Bool?
    /// The version of each table's index, by the table's number, while that index is complete. A release that keeps no
    /// index drops this as it syncs, so an index that has fallen behind is never trusted.
    var indexVersions: [Int: Int]?

    /// Whether a whole copy is being downloaded: the first, or one that replaces a copy whose cursor has expired.
    var isDownloading: Bool { readTable != writeTable }

    func tableToRead(allowsPreview: Bool) -> Int? {
      allowsPreview ? readTable ?? previewTable : readTable
    }
  }

  /// The most items that a preview has: two screens of them, which is about 12 KB of transactions.
  static let previewSize: Int = 50
  private static let previewTable: Int = 2
  private static let progressTable: String = "progress"
  /// How many records are indexed in one transaction, when an index is built from a table.
  private static let indexingBatchSize: Int = 2000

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
    if let index = feed.index {
      try prepareIndex(index, &progress)
    } else if !page.changes.isEmpty {
      progress.indexVersions?[progress.writeTable] = nil
    }
    let entries = feed.index.map { indexEntries(of: page, for: $0) } ?? []
    let oldReadTable = progress.readTable
    progress.cursor = page.cursor
    if !page.hasMore {
      progress.readTable = progress.writeTable
      progress.previewTable = nil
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
      try TableIndex(of: writeTable, in: store).append(entries, with: writer)
      if let oldReadTable, oldReadTable != progress.readTable {
        try removeChildren(of: feed, in: table(oldReadTable), missingFrom: writeTable, with: writer)
        try clear(table: oldReadTable, with: writer)
      }
      if oldReadTable == nil, feed.hasPreview, !page.hasMore {
        try writer.clear(table(Self.previewTable))
      }
      try save(progress, with: writer)
    }
  }

  /// Replaces the preview. It is kept apart from the download, so it cannot leave a stale item in the whole copy.
  func storePreview(_ changes: some Sequence<FeedPage.Change>, at now: Date) throws(ServiceError) {
    var progress = try progress()
    progress.previewTable = Self.previewTable
    progress.fetchedAt = now
    progress.isOutdated = nil
    let previewTable = table(Self.previewTable)
    try store.write { writer in
      try writer.clear(previewTable)
      for change in changes {
        guard let item = change.item else { continue }
        try writer.put(item, id: change.id, rank: change.position, in: previewTable)
      }
      try save(progress, with: writer)
    }
  }

  /// Notes that the bank has something newer. A feed that was never fetched is left as it is.
  func markOutdated(with writer: SealedStore.Writer) throws {
    var progress = try progress()
    guard progress.readTable != nil || progress.previewTable != nil else { return }
    progress.isOutdated = true
    try save(progress, with: writer)
  }

  /// Forgets the cursor, and empties the table that screens do not read.
  func restart() throws(ServiceError) {
    var progress = try progress()
    progress.cursor = nil
    progress.writeTable = progress.readTable == 0 ? 1 : 0
    try store.write { writer in
      try clear(table: progress.writeTable, with: writer)
      try save(progress, with: writer)
    }
  }

  /// Builds the index of the table that the sync writes to, unless it is complete.
  private func prepareIndex(_ index: FeedIndex, _ progress: inout Progress) throws(ServiceError) {
    let number = progress.writeTable
    guard progress.indexVersions?[number] != index.version else { return }
    progress.indexVersions?[number] = nil
    let tableIndex = TableIndex(of: table(number), in: store)
    let ranks = try store.ranks(in: table(number))
    for start in stride(from: 0, to: ranks.count, by: Self.indexingBatchSize) {
      let batch = Array(ranks.dropFirst(start).prefix(Self.indexingBatchSize))
      let entries = try store.records(in: table(number), at: batch).map {
        (rank: $0.rank, entry: index.entryOfJSON($0.payload))
      }
      try store.write { writer in
        if start == 0 {
          try tableIndex.clear(with: writer)
          try save(progress, with: writer)
        }
        try tableIndex.append(entries, with: writer)
      }
    }
    progress.indexVersions = (progress.indexVersions ?? [:]).merging([number: index.version]) { $1 }
  }

  private func indexEntries(of page: FeedPage, for index: FeedIndex) -> [(rank: Int64, entry: FeedIndex.Entry)] {
    page.changes.compactMap { change in
      change.item.map { (change.position, change.indexEntry ?? index.entryOfJSON($0)) }
    }
  }

  /// An empty index is complete for an empty table.
  private func clear(table number: Int, with writer: SealedStore.Writer) throws {
    try writer.clear(table(number))
    try TableIndex(of: table(number), in: store).clear(with: writer)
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

  /// Marks the child feed of each changed item as outdated. For example, a new balance means new transactions.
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

  /// Removes the child feeds of the items that the new table lacks. A full download does not list deleted items.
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
    try clear(table: 0, with: writer)
    try clear(table: 1, with: writer)
    try writer.clear(table(Self.previewTable))
    try writer.remove(name, from: Self.progressTable)
  }
}
