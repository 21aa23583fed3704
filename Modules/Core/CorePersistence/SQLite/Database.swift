import CSQLite
import Foundation
import SharedKernel

/// One SQLite connection in WAL mode. Threads take turns at it, a statement or a transaction at a time.
public final class Database: @unchecked Sendable {  // `lock` guards everything that changes.
  public enum CommitPhase: Sendable {
    case before, after
  }

  public struct Options: Sendable {
    /// Whether a commit survives a loss of power, and not only a crash.
    public var isDurable: Bool = true
    /// The most that the file may hold, in pages of 4 KB.
    public var pageLimit: Int?
    /// A simulation crashes by throwing from this.
    public var onCommit: @Sendable (CommitPhase) throws(ServiceError) -> Void = { _ in }

    public init() {}
  }

  private let lock: NSRecursiveLock = NSRecursiveLock()
  private let options: Options
  private var connection: OpaquePointer?
  private var statements: [String: OpaquePointer] = [:]

  /// - Parameter migrations: The SQL that leads to each version from the one before. Add to the end, and change none.
  public init(path: String, migrations: [String], options: Options = Options()) throws {
    self.options = options
    try check(sqlite3_open_v2(path, &connection, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nil))
    sqlite3_busy_timeout(connection, 10_000)
    try execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = \(options.isDurable ? "FULL" : "NORMAL")")
    if try version != migrations.count { try transaction { try migrate(migrations) } }
    if let limit = options.pageLimit { try execute("PRAGMA max_page_count = \(limit)") }
  }

  deinit { close() }

  /// Whatever is asked after this fails.
  public func close() {
    lock.withLock {
      for statement in statements.values { sqlite3_finalize(statement) }
      sqlite3_close_v2(connection)
      (connection, statements) = (nil, [:])
    }
  }

  public func run(_ sql: String, _ values: (any Bindable)?...) throws { try each(sql, values) { _ in } }

  public func rows<Row>(_ sql: String, _ values: (any Bindable)?..., read: (Columns) throws -> Row) throws -> [Row] {
    var rows: [Row] = []
    try each(sql, values) { rows.append(try read($0)) }
    return rows
  }

  /// All of the work is committed, or none. Inside another transaction it can be undone by itself.
  public func transaction<Value>(_ work: () throws -> Value) throws -> Value {
    try lock.withLock {
      let isOutermost = try sqlite3_get_autocommit(open()) != 0
      try run(isOutermost ? "BEGIN IMMEDIATE" : "SAVEPOINT inner")
      do {
        let value = try work()
        if isOutermost { try options.onCommit(.before) }
        try run(isOutermost ? "COMMIT" : "RELEASE inner")
        if isOutermost { try options.onCommit(.after) }
        return value
      } catch {
        // After some errors SQLite has rolled back already.
        try? execute(isOutermost ? "ROLLBACK" : "ROLLBACK TO inner; RELEASE inner")
        throw error
      }
    }
  }

  private var version: Int {
    get throws { try rows("PRAGMA user_version") { Int($0.integer(0)) }.first ?? 0 }
  }

  private func migrate(_ migrations: [String]) throws {
    let found = try version
    guard found >= 0 else { throw DatabaseError(.storageDamaged, "the format version is \(found)") }
    guard found <= migrations.count else {
      throw DatabaseError(
        .storageTooNew, "it has format \(found), and this release reads up to \(migrations.count). Use a newer release")
    }
    for step in migrations.dropFirst(found) { try execute(step) }
    try execute("PRAGMA user_version = \(migrations.count)")
  }

  private func each(_ sql: String, _ values: [(any Bindable)?], _ visit: (Columns) throws -> Void) throws {
    try lock.withLock {
      var prepared = statements[sql]
      if prepared == nil {
        try check(sqlite3_prepare_v2(open(), sql, -1, &prepared, nil))
        statements[sql] = prepared
      }
      guard let statement = prepared else { return }
      defer { sqlite3_reset(statement) }
      for (index, value) in zip(Int32(1)..., values) {
        try check(value?.bind(to: statement, at: index) ?? sqlite3_bind_null(statement, index))
      }
      while try check(sqlite3_step(statement)) == SQLITE_ROW { try visit(Columns(statement: statement)) }
    }
  }

  private func execute(_ script: String) throws { try check(sqlite3_exec(open(), script, nil, nil, nil)) }

  private func open() throws -> OpaquePointer {
    guard let connection else { throw DatabaseError(.signInNeeded, "the database is closed") }
    return connection
  }

  @discardableResult
  private func check(_ code: Int32) throws -> Int32 {
    guard [SQLITE_OK, SQLITE_ROW, SQLITE_DONE].contains(code) else { throw DatabaseError(code: code, on: connection) }
    return code
  }
}
