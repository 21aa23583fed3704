import Foundation
import SharedKernel

/// A list that the bank keeps, and that the device follows by its changes.
public struct Feed<Item: Decodable & Sendable>: Sendable {
  public let name: String
  /// How long after a sync a screen shows it without asking again.
  public let freshness: TimeInterval

  public init(_ name: String, freshness: TimeInterval) {
    self.name = name
    self.freshness = freshness
  }

  public var any: AnyFeed {
    AnyFeed(name: name, freshness: freshness) { try JSON.decode(FeedPage.Of<Item>.self, from: $0).page }
  }

  /// With a further feed for each of its items, which is synced after it.
  public func withChildren<Child>(_ child: @escaping @Sendable (_ id: String) -> Feed<Child>) -> AnyFeed {
    var feed = any
    feed.child = { child($0).any }
    return feed
  }
}

/// A feed, as a feature declares it to the app.
public struct AnyFeed: Sendable {
  let name: String
  let freshness: TimeInterval
  /// Throws unless every item can be read, so that the cache holds nothing that a screen cannot show.
  let read: @Sendable (Data) throws -> FeedPage
  var child: (@Sendable (String) -> AnyFeed)?
}

struct FeedPage: Sendable {
  struct Change: Sendable {
    let id: String
    let position: Int64
    let isDeleted: Bool
    /// The id that the item had while it was pending.
    let replaces: String?
  }

  struct Of<Item: Decodable>: Decodable {
    struct Entry: Decodable {
      let id: String
      let position: Int64
      let replaces: String?
      /// Nil for a tombstone.
      let item: Item?
    }

    let changes: [Entry]
    let cursor: String
    let more: Bool

    var page: FeedPage {
      let list = changes.map {
        Change(id: $0.id, position: $0.position, isDeleted: $0.item == nil, replaces: $0.replaces)
      }
      return FeedPage(changes: list, cursor: cursor, hasMore: more)
    }
  }

  let changes: [Change]
  let cursor: String
  let hasMore: Bool
  /// The text of each change's item.
  var items: [Data] = []
}
