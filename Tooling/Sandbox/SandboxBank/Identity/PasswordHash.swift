import CoreCryptography
import DomainSession
import Foundation
import LinuxCrypto
import Primitives

/// A password, hashed with scrypt.
struct PasswordHash: Codable {
  private let salt: Data
  private let cost: Int
  private let hash: Data

  /// - Throws: A `Problem` if the password is too short or too long.
  init(_ password: String, at bank: Bank) throws {
    salt = bank.entropy.bytes(16)
    cost = bank.passwordCost
    try password.validated(as: "password", length: PasswordPolicy.shortest...200)
    hash = try Self.hash(password, salt: salt, cost: cost)
  }

  func matches(_ password: String) throws -> Bool {
    let guess = try Self.hash(password, salt: salt, cost: cost)
    return Digest.areEqual(guess, hash)
  }

  private static func hash(_ password: String, salt: Data, cost: Int) throws -> Data {
    let key = try OpenSSLCryptography().deriveKey(fromPasscode: Secret(password), salt: salt, cost: cost)
    return key.bytes
  }
}
