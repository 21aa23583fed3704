import CSQLite
import Foundation
import ServiceErrors

/// One SQLite connection in WAL mode. It is safe to use from any thread, one statement or transaction at a time.
public final class Database: @unchecked Sendable {  // `lock` guards everything that changes.
  public enum CommitPhase: Sendable {
    case before, after
  }

  public struct Options: Sendable {
    /// Whether a commit survives a loss of power, and not only a crash.
    public var isDurable: Bool = true
    /// Whether each commit is copied to the database's own file at once, so that losing its `-wal` file loses nothing.
    public var emptiesLogAtEachCommit: Bool = false
    /// The most that the file may hold, in pages of 4 KB.
    public var pageLimit: Int?
    /// A simulation crashes by throwing from this.
    public var onCommit: @Sendable (CommitPhase) throws(ServiceError) -> Void = { _ in }

    public init() {}
  }

  private static let busyTimeoutMilliseconds: Int32 = 10_000

  private let lock: NSRecursiveLock = NSRecursiveLock()
  private let options: Options
  private var connection: OpaquePointer?
  private var statements: [String: OpaquePointer] = [:]

  /// - Parameter migrations: The SQL that leads to each version from the one before. Add to the end, and change none.
  public init(path: String, migrations: [String], options: Options = Options()) throws {
    self.options = options
    if path != ":memory:" { Self.makePrivate(at: path) }
    let flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX
    try check(sqlite3_open_v2(path, &connection, flags, nil))
    sqlite3_busy_timeout(connection, Self.busyTimeoutMilliseconds)
    // On Apple's systems only F_FULLFSYNC survives a loss of power. Elsewhere SQLite ignores this.
    try execute("PRAGMA fullfsync = ON")
    try execute("PRAGMA journal_mode = WAL")
    try execute("PRAGMA synchronous = \(options.isDurable ? "FULL" : "NORMAL")")
    if options.emptiesLogAtEachCommit {
      try execute("PRAGMA wal_autocheckpoint = 1")
    }
    if try storedVersion() != migrations.count {
      try transaction { try migrate(migrations) }
    }
    if let limit = options.pageLimit {
      try execute("PRAGMA max_page_count = \(limit)")
    }
  }

  deinit { close() }

  /// Every later call throws.
  public func close() {
    lock.withLock {
      for statement in statements.values {
        sqlite3_finalize(statement)
      }
      statements = [:]
      sqlite3_close_v2(connection)
      connection = nil
    }
  }

  public func run(_ sql: String, _ values: (any Bindable)?...) throws {
    try forEachRow(sql, values) { _ in }
  }

  public func rows<Row>(
    _ sql: String,
    _ values: (any Bindable)?...,
    read: (Columns) throws -> Row
  ) throws -> [Row] {
    var rows: [Row] = []
    try forEachRow(sql, values) { rows.append(try read($0)) }
    return rows
  }

  /// Commits all of the work or none of it. A transaction inside another is rolled back by itself if it throws.
  public func transaction<Value>(_ work: () throws -> Value) throws -> Value {
    try lock.withLock {
      let isOutermost = try !isInTransaction()
      try run(isOutermost ? "BEGIN IMMEDIATE" : "SAVEPOINT inner")
      do {
        let value = try work()
        if isOutermost {
          try commit()
        } else {
          try run("RELEASE inner")
        }
        return value
      } catch {
        // After some errors SQLite has rolled back already.
        if try isInTransaction() {
          try execute(isOutermost ? "ROLLBACK" : "ROLLBACK TO inner; RELEASE inner")
        }
        throw error
      }
    }
  }

  /// Writes the database as it is now to a new file.
  public func copy(to path: String) throws {
    Self.makePrivate(at: path)
    try run("VACUUM INTO ?", path)
  }

  /// SQLite would make a file that anyone can read. It gives new log files the mode of their database.
  private static func makePrivate(at path: String) {
    FilePrivacy.create(path)
    for suffix in ["", "-wal", "-shm"] {
      FilePrivacy.restrict(path + suffix)
    }
  }

  private func isInTransaction() throws -> Bool {
    try sqlite3_get_autocommit(openConnection()) == 0
  }

  private func commit() throws {
    try options.onCommit(.before)
    try run("COMMIT")
    try options.onCommit(.after)
  }

  private func storedVersion() throws -> Int {
    try rows("PRAGMA user_version") { Int($0.integer(0)) }.first ?? 0
  }

  private func migrate(_ migrations: [String]) throws {
    let version = try storedVersion()
    guard version >= 0 else {
      throw DatabaseError(.storageDamaged, "the format version is \(version)")
    }
    guard version <= migrations.count else {
      let problem = "it has format \(version), and this release reads up to \(migrations.count)"
      throw DatabaseError(.storageTooNew, problem + ". Use a newer release")
    }
    for migration in migrations.dropFirst(version) {
      try execute(migration)
    }
    try execute("PRAGMA user_version = \(migrations.count)")
  }

  private func forEachRow(_ sql: String, _ values: [(any Bindable)?], _ visit: (Columns) throws -> Void) throws {
    try lock.withLock {
      guard let statement = try preparedStatement(for: sql) else { return }
      defer { sqlite3_reset(statement) }
      for (index, value) in zip(Int32(1)..., values) {
        try check(value?.bind(to: statement, at: index) ?? sqlite3_bind_null(statement, index))
      }
      while try check(sqlite3_step(statement)) == SQLITE_ROW {
        try visit(Columns(statement: statement))
      }
    }
  }

  /// Nil for SQL that holds no statement.
  private func preparedStatement(for sql: String) throws -> OpaquePointer? {
    if let known = statements[sql] { return known }
    var statement: OpaquePointer?
    try check(sqlite3_prepare_v2(openConnection(), sql, -1, &statement, nil))
    statements[sql] = statement
    return statement
  }

  private func execute(_ script: String) throws {
    try check(sqlite3_exec(openConnection(), script, nil, nil, nil))
  }

  private func openConnection() throws -> OpaquePointer {
    guard let connection else { throw DatabaseError(.signInNeeded, "the database is closed") }
    return connection
  }

  @discardableResult
  private func check(_ code: Int32) throws -> Int32 {
    guard code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE else {
      throw DatabaseError(code: code, on: connection)
    }
    return code
  }
}
