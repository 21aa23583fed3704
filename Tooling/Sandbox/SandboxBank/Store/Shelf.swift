protocol Document: Codable, Sendable {
  var id: String { get }
}

/// A named collection of documents. One that a client may follow is a feed.
struct Shelf<Item: Document>: Sendable {
  let name: String
  /// Whether it is the bank's own, and no one customer's.
  let isShared: Bool

  static func feed(_ name: String, isShared: Bool = false) -> Shelf { Shelf(name: name, isShared: isShared) }

  /// No feed can name it, because of its underscore.
  static func hidden(_ name: String, isShared: Bool = false) -> Shelf { Shelf(name: "_" + name, isShared: isShared) }
}
