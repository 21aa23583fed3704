import CSQLite
import Foundation
import Primitives

/// A value that can be bound to a statement.
public protocol Bindable {
  func bind(to statement: OpaquePointer, at index: Int32) -> Int32
}

extension Int64: Bindable {
  public func bind(to statement: OpaquePointer, at index: Int32) -> Int32 { sqlite3_bind_int64(statement, index, self) }
}

extension Int: Bindable {
  public func bind(to statement: OpaquePointer, at index: Int32) -> Int32 { Int64(self).bind(to: statement, at: index) }
}

extension String: Bindable {
  public func bind(to statement: OpaquePointer, at index: Int32) -> Int32 {
    shim_bind_text(statement, index, self, UInt64(utf8.count))
  }
}

extension Data: Bindable {
  public func bind(to statement: OpaquePointer, at index: Int32) -> Int32 {
    withUnsafeBytes { shim_bind_blob(statement, index, $0.baseAddress, UInt64($0.count)) }
  }
}

/// One row of a result. It is valid only inside the closure that it is given to.
public struct Columns {
  let statement: OpaquePointer

  public func isNull(_ index: Int32) -> Bool { sqlite3_column_type(statement, index) == SQLITE_NULL }
  public func integer(_ index: Int32) -> Int64 { sqlite3_column_int64(statement, index) }
  public func text(_ index: Int32) -> String { data(index).text }

  public func data(_ index: Int32) -> Data {
    guard let bytes = sqlite3_column_blob(statement, index) else { return Data() }
    let count = Int(sqlite3_column_bytes(statement, index))
    return Data(bytes: bytes, count: count)
  }
}
