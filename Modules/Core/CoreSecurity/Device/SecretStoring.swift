import Foundation
import SharedKernel

/// Where the vault's bytes are kept. On Linux it is a file; on iOS it would be the Keychain.
public protocol SecretStoring: Sendable {
  /// Nil only if nothing is stored. What is stored but cannot be read is an error.
  func load() throws(ServiceError) -> Data?
  /// Stores all of it durably, or none.
  func save(_ data: Data) throws(ServiceError)
}

/// Guards the data key behind something that the person knows or is.
public protocol LocalUnlocking: Sendable {
  var condition: VaultCondition { get }
  /// Makes a new data key, and stores it with the first secrets.
  func create(passcode: Secret, secrets: Data) async throws(SessionError) -> SymmetricKey
  func unlock(passcode: Secret) async throws(SessionError) -> (key: SymmetricKey, secrets: Data)
  func changePasscode(to passcode: Secret, key: SymmetricKey) async throws(SessionError)
  func store(_ secrets: Data, key: SymmetricKey) throws(ServiceError)
}

public enum VaultCondition: Sendable {
  case absent
  /// Also when it cannot be read just now: unlocking then says why.
  case present
  /// Damaged, or out of attempts.
  case unopenable
}
