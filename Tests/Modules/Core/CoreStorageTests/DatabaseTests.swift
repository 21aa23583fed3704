import CoreStorage
import ServiceErrors
import TestSupport
import Testing

struct DatabaseTests {
  private let createTable: String = "CREATE TABLE t (a); INSERT INTO t VALUES (7)"

  @Test func aDatabaseIsMigratedWholeAndANewerOneIsLeftAlone() throws {
    let folder = try ScratchFolder()
    let path = folder["old.db"]
    let migrations = [createTable, "ALTER TABLE t ADD b DEFAULT 8"]
    try Database(path: path, migrations: [createTable]).close()
    #expect(throws: DatabaseError.self) { try Database(path: path, migrations: migrations + ["not SQL"]) }

    let migrated = try Database(path: path, migrations: migrations)
    #expect(try migrated.rows("SELECT a + b FROM t") { $0.integer(0) } == [15])
    let error = #expect(throws: DatabaseError.self) { try Database(path: path, migrations: [createTable]) }
    #expect(error?.cause == .storageTooNew)
  }

  @Test func anInnerTransactionIsRolledBackByItself() throws {
    let database = try Database(path: ":memory:", migrations: [createTable])
    try database.transaction {
      try database.run("INSERT INTO t VALUES (?)", 8)
      #expect(throws: ServiceError.cancelled) {
        try database.transaction {
          try database.run("INSERT INTO t VALUES (?)", 9)
          throw ServiceError.cancelled
        }
      }
    }
    #expect(try database.rows("SELECT a FROM t") { $0.integer(0) } == [7, 8])
  }

  @Test func itAsksForAFullSync() throws {
    let folder = try ScratchFolder()
    let database = try Database(path: folder["a.db"], migrations: [])
    #expect(try database.rows("PRAGMA fullfsync") { $0.integer(0) } == [1])
    #expect(try database.rows("PRAGMA synchronous") { $0.integer(0) } == [2])
  }
}
