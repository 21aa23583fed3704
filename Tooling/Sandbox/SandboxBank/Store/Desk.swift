import CoreStorage
import Foundation
import SharedKernel

/// One customer's documents, inside one transaction. Every look-up is by owner, so another's id finds nothing.
final class Desk {
  let bank: Bank
  /// Empty when no one is signed in.
  let owner: String
  let now: Date
  /// The idempotency key of the operation that is being done, if there is one.
  var key: String?
  private(set) var changedFeeds: Set<String> = []

  init(_ bank: Bank, owner: String = "", at now: Date? = nil) {
    self.bank = bank
    self.owner = owner
    self.now = now ?? bank.time.now
  }

  var database: Database { bank.database }
  var today: Day { Day(now) }

  func serving(_ customer: String) -> Desk { Desk(bank, owner: customer, at: now) }
  func newID(_ prefix: String) -> String { prefix + "-" + bank.entropy.bytes(6).hex }
  func newDigits(_ count: Int) -> String { (0..<count).map { _ in String(Int(bank.entropy.fraction() * 10)) }.joined() }

  func find<Item>(_ id: String, in shelf: Shelf<Item>) throws -> Item? {
    try database.rows(
      "SELECT body FROM documents WHERE owner = ? AND shelf = ? AND id = ? AND body NOT NULL", owner(of: shelf),
      shelf.name, id
    ) { try JSON.decode(Item.self, from: $0.data(0)) }.first
  }

  func get<Item>(_ id: String, in shelf: Shelf<Item>) throws -> Item {
    guard let item = try find(id, in: shelf) else { throw Problem.notFound }
    return item
  }

  func all<Item>(_ shelf: Shelf<Item>) throws -> [Item] {
    try database.rows(
      "SELECT body FROM documents WHERE owner = ? AND shelf = ? AND body NOT NULL ORDER BY position", owner(of: shelf),
      shelf.name
    ) { try JSON.decode(Item.self, from: $0.data(0)) }
  }

  /// A document keeps its position when it changes, and takes over that of one that it replaces.
  func put<Item>(_ item: Item, in shelf: Shelf<Item>, replacing old: String? = nil) throws {
    try database.run(
      """
      REPLACE INTO documents (owner, shelf, id, position, replaces, body) VALUES (?1, ?2, ?3, coalesce(
        (SELECT position FROM documents WHERE owner = ?1 AND shelf = ?2 AND id = coalesce(?4, ?3)),
        (SELECT coalesce(max(seq), 0) + 1 FROM documents)), ?4, ?5)
      """, owner(of: shelf), shelf.name, item.id, old, JSON.encode(item).text)
    if let old { try remove(old, from: shelf) }
    if !shelf.name.hasPrefix("_") { changedFeeds.insert(shelf.name) }
  }

  @discardableResult
  func update<Item>(_ id: String, in shelf: Shelf<Item>, _ change: (inout Item) throws -> Void) throws -> Item {
    var item = try get(id, in: shelf)
    try change(&item)
    try put(item, in: shelf)
    return item
  }

  func remove<Item>(_ id: String, from shelf: Shelf<Item>) throws {
    let place = "WHERE owner = ? AND shelf = ? AND id = ?"
    guard !shelf.name.hasPrefix("_") else {
      return try database.run("DELETE FROM documents \(place)", owner(of: shelf), shelf.name, id)
    }
    try database.run(
      "REPLACE INTO documents (owner, shelf, id, position) SELECT owner, shelf, id, position FROM documents \(place)",
      owner(of: shelf), shelf.name, id)
    changedFeeds.insert(shelf.name)
  }

  private func owner<Item>(of shelf: Shelf<Item>) -> String { shelf.isShared ? "" : owner }
}
