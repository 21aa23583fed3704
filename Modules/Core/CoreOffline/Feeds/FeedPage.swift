import CoreBackend
import CoreStorage
import Foundation
import Localization
import Primitives
import ServiceErrors

/// One page of a feed's changes, as the bank sent it.
struct FeedPage: Sendable {
  struct Change: Sendable {
    let id: String
    let position: Int64
    /// The id that the item had while it was pending.
    let replaces: String?
    /// The item's JSON, or nil if it was deleted. It is kept as the bank wrote it,
    /// so that a later release finds the fields that this one does not know.
    let item: Data?
    /// Set where the item has been decoded already, which saves decoding it again for the index.
    var indexEntry: FeedIndex.Entry?
  }

  private struct Reply<Item: Decodable>: Decodable {
    struct Entry: Decodable {
      let id: String
      let position: Int64
      let replaces: String?
      let item: Decoded?
    }

    struct Decoded: Decodable {
      /// Nil if the item cannot be read.
      let value: Item?

      init(from decoder: any Decoder) {
        value = try? Item(from: decoder)
      }
    }

    let changes: [Entry]
    let cursor: String
    let more: Bool
    let preview: Bool?
  }

  let changes: [Change]
  /// Nil for a page of a plain list, which is always read from its start.
  let cursor: String?
  let hasMore: Bool
  /// Whether it has the feed's newest items in place of its first changes.
  var isPreview: Bool = false

  /// Throws if an item does not decode, unless the feed allows that.
  /// It also throws if the page promises more items but has not moved the cursor.
  @concurrent
  static func decode(
    _ body: Data,
    of feed: AnyFeed,
    after cursor: String?
  ) async throws(ServiceError) -> FeedPage {
    guard let page = try? decode(body, of: feed, itemType: feed.itemType) else { throw .unreadableReply }
    if page.hasMore, page.cursor == cursor { throw .unreadableReply }
    return page
  }

  private static func decode<Item: Decodable & Sendable>(_ body: Data, of feed: AnyFeed, itemType: Item.Type) throws
    -> FeedPage
  {
    let reply = try JSON.decode(Reply<Item>.self, from: body)
    let hasUnreadableItem = reply.changes.contains { $0.item != nil && $0.item?.value == nil }
    guard feed.allowsUnreadableItems || !hasUnreadableItem else { throw ServiceError.unreadableReply }
    let items = try rawItems(in: body)
    guard items.count == reply.changes.count else { throw ServiceError.unreadableReply }
    let changes = zip(reply.changes, items).map { entry, item in
      Change(
        id: entry.id,
        position: entry.position,
        replaces: entry.replaces,
        item: entry.item == nil ? nil : item,
        indexEntry: entry.item?.value.flatMap { feed.index?.entryOfItem($0) }
      )
    }
    return FeedPage(changes: changes, cursor: reply.cursor, hasMore: reply.more, isPreview: reply.preview == true)
  }

  /// `JSONDecoder` cannot return the text of a value, and SQLite can.
  private static func rawItems(in body: Data) throws -> [Data] {
    let database = try Database(path: ":memory:", migrations: [])
    let query = "SELECT value -> 'item' FROM json_each(?, '$.changes')"
    return try database.rows(query, body.text) { $0.data(0) }
  }
}
