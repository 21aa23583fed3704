import Foundation
import ServiceErrors

/// Where the vault's bytes are kept: a file on Linux, and the Keychain on iOS.
public protocol SecretStoring: Sendable {
  /// Nil only if nothing is stored. Bytes that are stored but cannot be read just now are an error.
  func load() throws(ServiceError) -> Data?
  /// Stores all of the bytes durably, or none of them.
  func save(_ data: Data) throws(ServiceError)
  /// Called at sign-out. It succeeds if nothing is stored.
  func remove() throws(ServiceError)
}
