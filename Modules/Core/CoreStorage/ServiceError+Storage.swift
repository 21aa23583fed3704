import Foundation
import ServiceErrors

extension ServiceError {
  /// The error for the system call that has just failed.
  package static var fromErrno: ServiceError {
    isOutOfSpace(errno) ? .storageFull : .storageUnavailable
  }

  static func isOutOfSpace(_ code: Int32) -> Bool {
    [ENOSPC, EDQUOT, EFBIG].contains(code)
  }
}

/// Runs work on storage, and turns whatever it throws into a `ServiceError`.
public func withStorageErrors<Value>(_ work: () throws -> Value) throws(ServiceError) -> Value {
  do {
    return try work()
  } catch let error as DatabaseError {
    throw error.cause
  } catch let error as ServiceError {
    throw error
  } catch {
    // What is left is a stored value that does not decrypt or decode.
    throw .storageDamaged
  }
}
