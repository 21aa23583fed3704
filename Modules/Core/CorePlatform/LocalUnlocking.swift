import CoreCryptography
import Foundation
import Primitives
import ServiceErrors
import SessionModel

/// Guards the key that encrypts the app's data behind a passcode or biometrics.
public protocol LocalUnlocking: Sendable {
  var condition: VaultCondition { get }
  /// Makes a new data key, and stores it with the first secrets. It throws unless the condition is `absent`.
  func create(passcode: Secret, secrets: Data) async throws(SessionError) -> SymmetricKey
  /// Throws `wrongPasscode` with the attempts that are left. The count survives a restart.
  func unlock(passcode: Secret) async throws(SessionError) -> (key: SymmetricKey, secrets: Data)
  /// The data key and the secrets stay the same.
  func changePasscode(to passcode: Secret, key: SymmetricKey) async throws(SessionError)
  /// Replaces the secrets durably.
  func store(_ secrets: Data, key: SymmetricKey) throws(ServiceError)
  /// Forgets the data key for good. Called at sign-out, after the data has been wiped.
  func erase() throws(ServiceError)
}

public enum VaultCondition: Sendable {
  case absent
  /// Also when it cannot be read just now. Unlocking then says why.
  case present
  /// Damaged, or out of attempts.
  case unopenable
}
