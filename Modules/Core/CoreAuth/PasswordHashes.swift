import CoreCryptography
import Foundation
import Primitives
import ServiceErrors
import SessionModel

/// Recognizes the customer's password at the bank, so that it is never also the passcode.
///
/// It is stored only among the vault's secrets. A copy of the data directory therefore offers nothing to guess the
/// password against until the passcode is found, and each guess then costs as much again.
struct PasswordHashes: Codable, Sendable {
  // The property names are part of the stored format.
  private let salt: Data
  private let cost: Int
  /// The password of the last sign-in, and each one that the customer has tried to change it to since.
  private var hashes: [Data] = []
  /// Whether the passcode is known to be none of them.
  var excludesPasscode: Bool = false

  init(cost: Int, entropy: any Entropy) {
    salt = entropy.bytes(16)
    self.cost = cost
  }

  /// It is asynchronous so that the hashing leaves the main actor.
  func adding(_ password: Secret, using cryptography: any Cryptography) async throws(SessionError) -> PasswordHashes {
    var updated = self
    let added = try hash(password, using: cryptography)
    if !hashes.contains(added) { updated.hashes.append(added) }
    updated.excludesPasscode = false
    return updated
  }

  func contains(_ secret: Secret, using cryptography: any Cryptography) async throws(SessionError) -> Bool {
    hashes.contains(try hash(secret, using: cryptography))
  }

  private func hash(_ secret: Secret, using cryptography: any Cryptography) throws(SessionError) -> Data {
    do {
      return try cryptography.deriveKey(fromPasscode: secret, salt: salt, cost: cost).bytes
    } catch {
      throw .service(.storageUnavailable)
    }
  }
}
