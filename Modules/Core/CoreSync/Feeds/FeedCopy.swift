import CoreBackend
import CorePersistence
import Foundation
import SharedKernel

/// The device's copy of one feed.
struct FeedCopy: Sendable {
  /// When a cursor expires, the feed is read again into the other of two tables, and the old one shows until then.
  struct Progress: Codable, Sendable {
    var cursor: String?
    var filling: Int = 0
    var showing: Int?
    var fetchedAt: Date?
  }

  private static let progressTable: String = "progress"

  let name: String
  let store: SealedStore

  func progress() throws(ServiceError) -> Progress {
    guard let payload = try store.payload(name, in: Self.progressTable) else { return Progress() }
    return try Self.decode(payload)
  }

  func table(_ index: Int) -> String { "feed/\(index)/\(name)" }

  static func decode<Item: Decodable>(_ payload: Data) throws(ServiceError) -> Item {
    try storing { try JSON.decode(Item.self, from: payload) }
  }

  /// Stores a page and its cursor in one transaction.
  @concurrent
  func apply(_ page: FeedPage, of feed: AnyFeed, at now: Date) async throws(ServiceError) {
    let before = try progress()
    var progress = before
    progress.cursor = page.cursor
    if !page.hasMore { (progress.showing, progress.fetchedAt) = (progress.filling, now) }
    let table = table(progress.filling)
    try store.write { writer in
      for change in page.changes {
        if let old = change.replaces { try writer.remove(old, from: table) }
        if let item = change.item {
          try writer.put(item, id: change.id, rank: change.position, in: table)
        } else {
          try writer.remove(change.id, from: table)
          if let child = feed.child?(change.id) { try FeedCopy(name: child.name, store: store).remove(with: writer) }
        }
      }
      if let old = before.showing, old != progress.showing { try writer.clear(self.table(old)) }
      try writer.put(JSON.encode(progress), id: name, in: Self.progressTable)
    }
  }

  func restart() throws(ServiceError) {
    var progress = try progress()
    (progress.cursor, progress.filling) = (nil, progress.showing == 0 ? 1 : 0)
    try store.write { writer in
      try writer.clear(table(progress.filling))
      try writer.put(JSON.encode(progress), id: name, in: Self.progressTable)
    }
  }

  /// Reads on until it has a page of items that pass, so that a search holds one batch in memory.
  @concurrent
  func page<Item: Decodable & Sendable>(below start: Int64?, size: Int, filter: @Sendable (Item) -> Bool)
    async throws(ServiceError) -> Page<Item>
  {
    guard let showing = try progress().showing else { return Page([]) }
    var (found, rank, batch): ([(item: Item, rank: Int64)], Int64?, Int) = ([], start, size + 1)
    while found.count <= size, !Task.isCancelled {
      let records = try store.records(in: table(showing), below: rank, limit: batch)
      for record in records where found.count <= size {
        let item: Item = try Self.decode(record.payload)
        if filter(item) { found.append((item, record.rank)) }
      }
      if records.count < batch { break }
      (rank, batch) = (records.last?.rank, 1000)
    }
    return Page(found.prefix(size).map(\.item), next: found.count > size ? found.dropLast().last?.rank : nil)
  }

  private func remove(with writer: SealedStore.Writer) throws {
    for index in 0...1 { try writer.clear(table(index)) }
    try writer.remove(name, from: Self.progressTable)
  }
}
