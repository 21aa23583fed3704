import CSQLite
import Localization
import ServiceErrors

public struct DatabaseError: Error, CustomStringConvertible {
  public let cause: ServiceError
  /// SQLite's own message, which never holds a bound value.
  public let description: String

  init(_ cause: ServiceError, _ description: String) {
    self.cause = cause
    self.description = description
  }

  init(code: Int32, on connection: OpaquePointer?) {
    description = String(cString: sqlite3_errmsg(connection))
    switch code {
    case SQLITE_FULL:
      cause = .storageFull
    case SQLITE_IOERR where ServiceError.isOutOfSpace(sqlite3_system_errno(connection)):
      cause = .storageFull
    // The statements are fixed, so one that SQLite rejects has met a damaged schema.
    case SQLITE_CORRUPT, SQLITE_NOTADB, SQLITE_ERROR:
      cause = .storageDamaged
    default:
      cause = .storageUnavailable
    }
  }
}
