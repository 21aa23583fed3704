import Queries

/// Reads the device's copy of a feed. A read never waits for the network, and is nil until the first sync has ended.
@MainActor
public protocol FeedReading {
  /// Every item, in the bank's order.
  func list<Item>(_ feed: Feed<Item>) -> LiveQuery<[Item]>
  /// One item, or `notFound`. An item of a preview can be read before the first sync has ended.
  func item<Item>(_ id: String, in feed: Feed<Item>) -> LiveQuery<Item>
  /// The items a page at a time, newest first.
  func paged<Item>(_ feed: Feed<Item>) -> PagedQuery<Item>
}
