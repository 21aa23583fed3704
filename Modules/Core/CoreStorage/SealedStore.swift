import CoreCryptography
import Foundation
import Localization
import Primitives
import ServiceErrors

/// Tables of encrypted records in SQLite. The file shows keyed hashes, ranks and ciphertext, and nothing else.
public final class SealedStore: @unchecked Sendable {  // `lock` guards the cipher and the authenticator.
  public struct Record: Sendable {
    /// Orders the records of a table.
    public let rank: Int64
    public let payload: Data
  }

  /// Makes the changes of one transaction.
  public struct Writer {
    fileprivate let store: SealedStore

    public func put(_ payload: Data, id: String, rank: Int64 = 0, in table: String) throws {
      let tableHash = store.hash(ofTable: table)
      let key = store.key(id, in: table)
      let location = SealedStore.location(tableHash: tableHash, key: key, rank: rank)
      let sealed = try store.cipher.seal(payload, for: location)
      try store.database.run("INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?)", tableHash, key, rank, sealed)
    }

    public func remove(_ id: String, from table: String) throws {
      try store.database.run("DELETE FROM records WHERE key = ?", store.key(id, in: table))
    }

    public func clear(_ table: String) throws {
      try store.database.run("DELETE FROM records WHERE shelf = ?", store.hash(ofTable: table))
    }
  }

  /// The column `shelf` holds the hash of the table's name.
  private static let migrations: [String] = [
    """
    CREATE TABLE records (shelf BLOB NOT NULL, key BLOB NOT NULL UNIQUE, rank INTEGER NOT NULL, payload BLOB NOT NULL);
    CREATE INDEX records_by_rank ON records (shelf, rank);
    """
  ]

  private let lock: NSRecursiveLock = NSRecursiveLock()
  private let database: Database
  private let cipher: any Cipher
  private let authenticator: any MessageAuthenticating
  private var tableHashes: [String: Data] = [:]

  public init(
    path: String,
    key: SymmetricKey,
    cryptography: any Cryptography,
    options: Database.Options = Database.Options()
  ) throws(ServiceError) {
    let recordKey = cryptography.deriveKey(from: key, for: "records")
    let lookupKey = cryptography.deriveKey(from: key, for: "look-up")
    database = try withStorageErrors {
      try Database(path: path, migrations: Self.migrations, options: options)
    }
    cipher = try withStorageErrors { try cryptography.makeCipher(key: recordKey) }
    authenticator = cryptography.makeAuthenticator(key: lookupKey)
  }

  public func close() {
    lock.withLock { database.close() }
  }

  /// Commits every change that the closure makes, or none.
  public func write(_ changes: (Writer) throws -> Void) throws(ServiceError) {
    try locked {
      try database.transaction { try changes(Writer(store: self)) }
    }
  }

  /// No write comes between the reads that the closure makes.
  public func read<Value>(_ reads: () throws -> Value) throws(ServiceError) -> Value {
    try locked(reads)
  }

  public func payload(_ id: String, in table: String) throws(ServiceError) -> Data? {
    let query = "SELECT key, rank, payload FROM records WHERE key = ?"
    let records = try locked {
      try database.rows(query, key(id, in: table)) { try decrypt($0, in: table) }
    }
    return records.first?.payload
  }

  /// From the highest rank down.
  public func records(in table: String, below rank: Int64? = nil, limit: Int = .max) throws(ServiceError) -> [Record] {
    let query = """
      SELECT key, rank, payload FROM records WHERE shelf = ? AND rank < ? \
      ORDER BY rank DESC LIMIT ?
      """
    return try locked {
      try database.rows(query, hash(ofTable: table), rank ?? .max, limit) { row in
        try decrypt(row, in: table)
      }
    }
  }

  /// In the order of the ranks. A rank that has no record is passed over.
  public func records(in table: String, at ranks: [Int64]) throws(ServiceError) -> [Record] {
    let query = "SELECT key, rank, payload FROM records WHERE shelf = ? AND rank = ?"
    return try locked {
      try ranks.flatMap { rank in
        try database.rows(query, hash(ofTable: table), rank) { try decrypt($0, in: table) }
      }
    }
  }

  /// Each once, from the lowest up.
  public func ranks(in table: String) throws(ServiceError) -> [Int64] {
    let query = "SELECT DISTINCT rank FROM records WHERE shelf = ? ORDER BY rank"
    return try locked {
      try database.rows(query, hash(ofTable: table)) { $0.integer(0) }
    }
  }

  /// Throws `storageDamaged` unless the file is sound, and every record in it decrypts and belongs to this table.
  public func verify(holdsOnly table: String) throws(ServiceError) {
    try locked {
      let integrity = try database.rows("PRAGMA integrity_check") { $0.text(0) }
      guard integrity == ["ok"] else { throw ServiceError.storageDamaged }
      let total = try database.rows("SELECT count(*) FROM records NOT INDEXED") { Int($0.integer(0)) }
      guard try total == [records(in: table).count] else { throw ServiceError.storageDamaged }
    }
  }

  private func locked<Value>(_ work: () throws -> Value) throws(ServiceError) -> Value {
    try withStorageErrors { try lock.withLock(work) }
  }

  private func decrypt(_ row: Columns, in table: String) throws -> Record {
    let rank = row.integer(1)
    let location = Self.location(tableHash: hash(ofTable: table), key: row.data(0), rank: rank)
    return Record(rank: rank, payload: try cipher.open(row.data(2), for: location))
  }

  /// A record's associated data. A payload that is moved to another table, key or rank does not decrypt.
  private static func location(tableHash: Data, key: Data, rank: Int64) -> Data {
    withUnsafeBytes(of: rank.bigEndian) { tableHash + key + $0 }
  }

  private func hash(ofTable table: String) -> Data {
    if let known = tableHashes[table] { return known }
    let hash = Data(authenticator.code(for: table.data).prefix(8))
    tableHashes[table] = hash
    return hash
  }

  private func key(_ id: String, in table: String) -> Data {
    authenticator.code(for: "\(table)\0\(id)".data).prefix(12)
  }
}
