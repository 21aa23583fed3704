import Foundation
import Primitives

/// The primitives that the client needs. An adapter takes each from a library, and implements none itself.
///
/// Stored data depends on the exact algorithms, so every adapter must give the same bytes.
public protocol Cryptography: Sendable {
  func sha256(_ data: Data) -> Data

  /// HMAC-SHA-256 under one key.
  func makeAuthenticator(key: SymmetricKey) -> any MessageAuthenticating

  /// AES-256-GCM under one key. Throws unless the key has 32 bytes.
  func makeCipher(key: SymmetricKey) throws(CryptoFailure) -> any Cipher

  /// scrypt with N = 2^`cost`, r = 8 and p = 1, which gives 32 bytes.
  func scrypt(_ password: Data, salt: Data, cost: Int) throws(CryptoFailure) -> SymmetricKey

  /// False also if the key is malformed, or is not of the algorithm's type.
  func isValidSignature(_ signature: Data, of message: Data, by key: PublicKey, algorithm: SignatureAlgorithm) -> Bool
}

extension Cryptography {
  /// A key for one purpose: HKDF-Expand with SHA-256, whose only block is an HMAC.
  public func deriveKey(from key: SymmetricKey, for purpose: String) -> SymmetricKey {
    let blockNumber: UInt8 = 1
    let authenticator = makeAuthenticator(key: key)
    return SymmetricKey(authenticator.code(for: purpose.data + [blockNumber]))
  }

  /// Stretches a passcode with scrypt, which takes 2^`cost` KB of memory for each guess.
  public func deriveKey(
    fromPasscode passcode: Secret,
    salt: Data,
    cost: Int
  ) throws(CryptoFailure) -> SymmetricKey {
    // The cost is read from a file, and a damaged one must not exhaust memory.
    guard (1...20).contains(cost) else { throw CryptoFailure() }
    // One passcode can be typed as composed or as decomposed characters.
    let text = passcode.exposed.precomposedStringWithCanonicalMapping
    return try scrypt(text.data, salt: salt, cost: cost)
  }
}
