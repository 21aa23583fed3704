import COpenSSL
import Foundation
import SharedKernel

/// 256 secret bits.
public struct SymmetricKey: SelfRedacting, Sendable {
  public let bytes: Data

  public init(_ bytes: Data) { self.bytes = bytes }

  /// Stretches a passcode with scrypt, which takes 2^`cost` KB of memory for each guess.
  public init(passcode: Secret, salt: Data, cost: Int) throws(CryptoFailure) {
    // One passcode can be typed as composed or as decomposed characters.
    let text = passcode.exposed.precomposedStringWithCanonicalMapping
    var key = [UInt8](repeating: 0, count: 32)
    guard (1...20).contains(cost),
      EVP_PBE_scrypt(text, text.utf8.count, [UInt8](salt), salt.count, 1 << cost, 8, 1, 1 << 31, &key, key.count) == 1
    else { throw CryptoFailure() }
    bytes = Data(key)
  }

  /// A key for one purpose: HKDF-Expand with SHA-256, whose one block is an HMAC.
  public func derived(for purpose: String) -> SymmetricKey {
    SymmetricKey(KeyedHash(key: bytes).of(purpose.data + [1]))
  }
}
