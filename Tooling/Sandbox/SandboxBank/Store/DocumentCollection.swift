/// What the bank stores as JSON. Its property names are the stored format.
protocol Document: Codable, Sendable {
  var id: String { get }
  /// What is stored for it.
  func preparedForStorage() throws -> Self
}

extension Document {
  func preparedForStorage() throws -> Self { self }
}

/// A named collection of documents. One that a client may follow is a feed.
struct DocumentCollection<Item: Document>: Sendable {
  let name: String
  /// Whether all customers see the same documents.
  let isShared: Bool

  var isFeed: Bool { name.isFeedName }

  static func feed(_ name: String, isShared: Bool = false) -> Self {
    Self(name: name, isShared: isShared)
  }

  /// A collection that no client can read.
  static func hidden(_ name: String, isShared: Bool = false) -> Self {
    Self(name: "_" + name, isShared: isShared)
  }
}

extension String {
  /// The name of a hidden collection starts with an underscore.
  var isFeedName: Bool { !hasPrefix("_") }
}
