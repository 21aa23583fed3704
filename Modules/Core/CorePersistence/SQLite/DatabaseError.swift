import CSQLite
import Foundation
import SharedKernel

public struct DatabaseError: Error, CustomStringConvertible {
  public let cause: ServiceError
  /// SQLite's own words, which never hold a bound value.
  public let description: String

  init(_ cause: ServiceError, _ description: String) {
    self.cause = cause
    self.description = description
  }

  init(code: Int32, on connection: OpaquePointer?) {
    let isFull =
      code == SQLITE_FULL
      || (code == SQLITE_IOERR && [ENOSPC, EDQUOT, EFBIG].contains(sqlite3_system_errno(connection)))
    // Our statements are fixed, so one that SQLite rejects has met a damaged schema.
    let isDamaged = [SQLITE_CORRUPT, SQLITE_NOTADB, SQLITE_ERROR].contains(code)
    self.init(
      isFull ? .storageFull : isDamaged ? .storageDamaged : .storageUnavailable,
      String(cString: sqlite3_errmsg(connection)))
  }
}

/// Runs work on storage, and gives its failure in the terms that screens know.
public func storing<Value>(_ work: () throws -> Value) throws(ServiceError) -> Value {
  do { return try work() } catch {
    // What is left is a value that does not unseal or decode.
    throw (error as? DatabaseError)?.cause ?? error as? ServiceError ?? .storageDamaged
  }
}
