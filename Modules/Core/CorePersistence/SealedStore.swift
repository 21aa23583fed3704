import CoreSecurity
import Foundation
import SharedKernel

/// Tables of sealed records in SQLite. The file shows keyed hashes, ranks and ciphertext, and nothing else.
public final class SealedStore: @unchecked Sendable {  // `lock` guards the cipher and the hash.
  public struct Record: Sendable {
    public let rank: Int64
    public let payload: Data
  }

  private static let migrations: [String] = [
    """
    CREATE TABLE records (shelf BLOB NOT NULL, key BLOB NOT NULL UNIQUE, rank INTEGER NOT NULL, payload BLOB NOT NULL);
    CREATE INDEX records_by_rank ON records (shelf, rank);
    """
  ]

  private let lock: NSRecursiveLock = NSRecursiveLock()
  private let database: Database
  private let sealer: Sealer
  private let hash: KeyedHash
  private var shelves: [String: Data] = [:]

  public init(path: String, key: SymmetricKey, options: Database.Options = Database.Options()) throws(ServiceError) {
    database = try storing { try Database(path: path, migrations: Self.migrations, options: options) }
    sealer = try storing { try Sealer(key: key.derived(for: "records")) }
    hash = KeyedHash(key: key.derived(for: "look-up").bytes)
  }

  public func close() { lock.withLock { database.close() } }

  /// Every change that the closure makes is committed, or none.
  public func write(_ changes: (Writer) throws -> Void) throws(ServiceError) {
    try locked { try database.transaction { try changes(Writer(store: self)) } }
  }

  public func payload(_ id: String, in table: String) throws(ServiceError) -> Data? {
    try locked {
      try database.rows("SELECT key, rank, payload FROM records WHERE key = ?", key(id, in: table)) {
        try open($0, in: table)
      }
      .first?.payload
    }
  }

  /// From the highest rank down.
  public func records(in table: String, below rank: Int64? = nil, limit: Int = .max) throws(ServiceError) -> [Record] {
    try locked {
      try database.rows(
        "SELECT key, rank, payload FROM records WHERE shelf = ? AND rank < ? ORDER BY rank DESC LIMIT ?", shelf(table),
        rank ?? .max, limit
      ) { try open($0, in: table) }
    }
  }

  /// Throws `storageDamaged` unless the file is sound and every record in it is of this table.
  public func verify(holdsOnly table: String) throws(ServiceError) {
    try locked {
      let verdict = try database.rows("PRAGMA integrity_check") { $0.text(0) }
      let count = try database.rows("SELECT count(*) FROM records NOT INDEXED") { $0.integer(0) }
      guard verdict == ["ok"], try count == [Int64(records(in: table).count)] else { throw ServiceError.storageDamaged }
    }
  }

  public struct Writer {
    fileprivate let store: SealedStore

    public func put(_ payload: Data, id: String, rank: Int64 = 0, in table: String) throws {
      let (shelf, key) = (store.shelf(table), store.key(id, in: table))
      try store.database.run(
        "INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?)", shelf, key, rank,
        store.sealer.seal(payload, for: SealedStore.place(shelf, key, rank)))
    }

    public func remove(_ id: String, from table: String) throws {
      try store.database.run("DELETE FROM records WHERE key = ?", store.key(id, in: table))
    }

    public func clear(_ table: String) throws {
      try store.database.run("DELETE FROM records WHERE shelf = ?", store.shelf(table))
    }
  }

  private func locked<Value>(_ work: () throws -> Value) throws(ServiceError) -> Value {
    try storing { try lock.withLock(work) }
  }

  private func open(_ row: Columns, in table: String) throws -> Record {
    let place = Self.place(shelf(table), row.data(0), row.integer(1))
    return Record(rank: row.integer(1), payload: try sealer.open(row.data(2), for: place))
  }

  /// A payload that is moved to another table, key or rank does not open.
  private static func place(_ shelf: Data, _ key: Data, _ rank: Int64) -> Data {
    withUnsafeBytes(of: rank.bigEndian) { shelf + key + $0 }
  }

  private func shelf(_ table: String) -> Data {
    if let known = shelves[table] { return known }
    let shelf = Data(hash.of(table.data).prefix(8))
    shelves[table] = shelf
    return shelf
  }

  private func key(_ id: String, in table: String) -> Data { hash.of("\(table)\0\(id)".data).prefix(12) }
}
