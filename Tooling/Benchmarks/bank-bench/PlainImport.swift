import CoreStorage
import Foundation
import TestSupport

/// The baseline for a sync: the same JSON into plain strings, and those into a plain table, with no network.
enum PlainImport {
  private struct Page: Decodable {
    struct Change: Decodable {
      let id: String
      let position: Int
      let item: Item
    }

    struct Item: Decodable {
      let day: String
      let counterparty: String
      let note: String?
      let amount: Amount
      let status: String
      let category: String
      let reference: String
    }

    struct Amount: Decodable {
      let amount: String
      let currency: String
    }

    let changes: [Change]
  }

  static func run(_ pages: [Data]) throws {
    let folder = try ScratchFolder()
    var options = Database.Options()
    options.isDurable = false
    let schema = """
      CREATE TABLE t (id TEXT PRIMARY KEY, position, a, b, c, d, e, f, g, h);
      CREATE INDEX i ON t (position)
      """
    let path = folder["plain.db"]
    let database = try Database(path: path, migrations: [schema], options: options)
    for page in pages {
      let changes = try JSONDecoder().decode(Page.self, from: page).changes
      try database.transaction {
        for change in changes {
          let item = change.item
          try database.run(
            "INSERT INTO t VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            change.id, change.position, item.day, item.counterparty, item.note,
            item.amount.amount, item.amount.currency,
            item.status, item.category, item.reference
          )
        }
      }
    }
    withExtendedLifetime(folder) { database.close() }
  }
}
