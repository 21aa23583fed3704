import Foundation
import Primitives

/// What the cache keeps of each item beside the item itself, so that a `ListScope` is found without decoding a feed.
public struct FeedIndex: Sendable {
  public struct Entry: Sendable {
    /// Stands for an item that cannot be read. It is in every scope.
    static let unreadable: Entry = Entry(day: nil, text: "")

    public let day: Day?
    /// What the terms of a scope are looked for in, byte for byte.
    public let text: String

    public init(day: Day?, text: String) {
      self.day = day
      self.text = text
    }
  }

  /// An index of another version is not used, and the next sync builds it again.
  public let version: Int
  /// The entry of a value of the feed's item type.
  public let entryOfItem: @Sendable (any Sendable) -> Entry
  public let entryOfJSON: @Sendable (Data) -> Entry

  init<Item: Decodable & Sendable>(version: Int, entry: @escaping @Sendable (Item) -> Entry) {
    self.version = version
    entryOfItem = { ($0 as? Item).map(entry) ?? .unreadable }
    entryOfJSON = { (try? JSON.decode(Item.self, from: $0)).map(entry) ?? .unreadable }
  }
}
