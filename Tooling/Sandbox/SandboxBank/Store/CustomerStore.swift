import CoreStorage
import Foundation
import Primitives

/// One customer's documents, inside one transaction.
///
/// Every look-up is by owner, so the id of another customer's document finds nothing.
final class CustomerStore {
  let bank: Bank
  /// The customer's id. It is empty when no one is signed in.
  let owner: String
  let now: Date
  /// The key of the operation that is being performed, if there is one.
  var idempotencyKey: String?
  private(set) var changedFeeds: Set<String> = []

  init(_ bank: Bank, owner: String = "", at now: Date? = nil) {
    self.bank = bank
    self.owner = owner
    self.now = now ?? bank.time.now
  }

  var database: Database { bank.database }
  var today: Day { Day(now, in: bank.timeZone) }

  /// Another customer's store, in the same transaction.
  func store(of customer: String) -> CustomerStore {
    CustomerStore(bank, owner: customer, at: now)
  }

  /// The same customer's store, as of another time.
  func store(at time: Date) -> CustomerStore {
    CustomerStore(bank, owner: owner, at: time)
  }

  func newID(_ prefix: String) -> String {
    prefix + "-" + bank.entropy.bytes(6).hex
  }

  func newDigits(_ count: Int) -> String {
    let digits = (0..<count).map { _ in Int(bank.entropy.fraction() * 10) }
    return digits.map(String.init).joined()
  }

  func find<Item>(_ id: String, in collection: DocumentCollection<Item>) throws -> Item? {
    let sql = """
      SELECT body FROM documents
      WHERE owner = ? AND shelf = ? AND id = ? AND body NOT NULL
      """
    let items = try database.rows(sql, owner(of: collection), collection.name, id) {
      try JSON.decode(Item.self, from: $0.data(0))
    }
    return items.first
  }

  /// - Throws: `Problem.notFound` if there is no such document.
  func get<Item>(_ id: String, in collection: DocumentCollection<Item>) throws -> Item {
    guard let item = try find(id, in: collection) else { throw Problem.notFound }
    return item
  }

  /// In the order that they were first stored.
  func all<Item>(_ collection: DocumentCollection<Item>) throws -> [Item] {
    try bodies(in: collection.name, of: owner(of: collection))
      .map { try JSON.decode(Item.self, from: $0) }
  }

  /// The JSON of each document, in the order that they were first stored.
  func bodies(in collection: String, of owner: String) throws -> [Data] {
    let sql = """
      SELECT body FROM documents
      WHERE owner = ? AND shelf = ? AND body NOT NULL ORDER BY position
      """
    return try database.rows(sql, owner, collection) { $0.data(0) }
  }

  /// A document keeps its position when it changes, and takes over the position of one that it replaces.
  func put<Item>(_ item: Item, in collection: DocumentCollection<Item>, replacing oldID: String? = nil) throws {
    let sql = """
      REPLACE INTO documents (owner, shelf, id, position, replaces, body)
      VALUES (?1, ?2, ?3, coalesce(
        (SELECT position FROM documents
          WHERE owner = ?1 AND shelf = ?2 AND id = coalesce(?4, ?3)),
        (SELECT coalesce(max(seq), 0) + 1 FROM documents)), ?4, ?5)
      """
    let body = try JSON.encode(item.preparedForStorage()).text
    try database.run(sql, owner(of: collection), collection.name, item.id, oldID, body)
    if let oldID { try remove(oldID, from: collection) }
    if collection.isFeed { changedFeeds.insert(collection.name) }
  }

  @discardableResult
  func update<Item>(_ id: String, in collection: DocumentCollection<Item>, _ change: (inout Item) throws -> Void) throws
    -> Item
  {
    var item = try get(id, in: collection)
    try change(&item)
    try put(item, in: collection)
    return item
  }

  /// A feed keeps a tombstone, so that clients hear of the removal.
  func remove<Item>(_ id: String, from collection: DocumentCollection<Item>) throws {
    let tombstone = """
      REPLACE INTO documents (owner, shelf, id, position)
      SELECT owner, shelf, id, position
      """
    let action = collection.isFeed ? tombstone : "DELETE"
    let sql = action + " FROM documents WHERE owner = ? AND shelf = ? AND id = ?"
    try database.run(sql, owner(of: collection), collection.name, id)
    if collection.isFeed { changedFeeds.insert(collection.name) }
  }

  private func owner<Item>(of collection: DocumentCollection<Item>) -> String {
    collection.isShared ? "" : owner
  }
}
