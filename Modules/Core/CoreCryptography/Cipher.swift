import Foundation

/// AES-256-GCM under one key. It need not be thread-safe.
///
/// A sealed value is a random nonce of 12 bytes, the ciphertext, and a tag of 16 bytes.
public protocol Cipher {
  /// - Parameter associatedData: Says where the value belongs. It opens only with the same bytes.
  func seal(_ plaintext: Data, for associatedData: Data) throws(CryptoFailure) -> Data
  func open(_ sealed: Data, for associatedData: Data) throws(CryptoFailure) -> Data
}
