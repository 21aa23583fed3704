import Foundation

/// A list that the bank keeps, and that the device caches and keeps up to date.
public struct Feed<Item: Decodable & Sendable>: Sendable {
  public let name: String
  /// How long after a sync a screen shows the cached copy without asking the bank again.
  public let freshness: TimeInterval

  public init(_ name: String, freshness: TimeInterval) {
    self.name = name
    self.freshness = freshness
  }

  public var any: AnyFeed {
    AnyFeed(name: name, freshness: freshness, itemType: Item.self, child: nil)
  }

  /// This feed with a child feed for each of its items, such as the transactions of each account.
  /// The children are synced after it, and a child is removed with its item.
  public func withChildren<Child>(
    _ child: @escaping @Sendable (_ id: String) -> Feed<Child>
  ) -> AnyFeed {
    AnyFeed(name: name, freshness: freshness, itemType: Item.self) { id in
      child(id).any
    }
  }
}
