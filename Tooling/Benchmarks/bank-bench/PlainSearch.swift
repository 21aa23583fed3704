import CoreStorage
import Foundation
import Primitives
import TestKit
import TestSupport

/// The baseline for a search: the text of each transaction in one column of a plain table, scanned with LIKE.
final class PlainSearch {
  private static let insertPage: String = """
    INSERT INTO t SELECT printf('%s %s %s %s %s %s %s', item ->> 'counterparty', item ->> 'note', item ->> 'reference', \
    item ->> 'category', item ->> 'day', item ->> '$.amount.amount', item ->> '$.amount.currency') \
    FROM (SELECT value -> 'item' AS item FROM json_each(?, '$.changes'))
    """

  private let folder: ScratchFolder
  private let database: Database

  init(_ pages: [Data]) throws {
    folder = try ScratchFolder()
    let schema = "CREATE TABLE t (text TEXT)"
    database = try Database(path: folder["plain.db"], migrations: [schema])
    for page in pages { try database.run(Self.insertPage, page.text) }
    guard try count(of: "payroll") > 0 else { throw Mismatch("the plain table lacks the history") }
  }

  func count(of word: String) throws -> Int64 {
    let sql = "SELECT count(*) FROM t WHERE text LIKE ?"
    return try database.rows(sql, "%\(word)%") { $0.integer(0) }.first ?? 0
  }
}
