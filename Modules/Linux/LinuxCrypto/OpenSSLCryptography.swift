import COpenSSL
import CoreCryptography
import Foundation

/// The client's cryptography, from OpenSSL.
public struct OpenSSLCryptography: Cryptography {
  public init() { OpenSSLLibrary.start() }

  public func sha256(_ data: Data) -> Data {
    Digest.sha256(data)
  }

  public func makeAuthenticator(key: SymmetricKey) -> any MessageAuthenticating {
    KeyedHash(key: key.bytes)
  }

  public func makeCipher(key: SymmetricKey) throws(CryptoFailure) -> any Cipher {
    try AESGCMCipher(key: key)
  }

  public func scrypt(_ password: Data, salt: Data, cost: Int) throws(CryptoFailure) -> SymmetricKey {
    let characters = password.map(CChar.init(truncatingIfNeeded:))
    let memoryLimit: UInt64 = 1 << 31
    var key = [UInt8](repeating: 0, count: 32)
    let status = EVP_PBE_scrypt(
      characters, characters.count,
      [UInt8](salt), salt.count,
      1 << cost, 8, 1, memoryLimit,
      &key, key.count
    )
    guard status == 1 else { throw CryptoFailure() }
    return SymmetricKey(Data(key))
  }

  public func isValidSignature(
    _ signature: Data,
    of message: Data,
    by key: PublicKey,
    algorithm: SignatureAlgorithm
  ) -> Bool {
    guard let verifier = VerifyingKey(key) else { return false }
    switch (key, algorithm.scheme) {
    case (.rsa, .pkcs1), (.rsa, .pss):
      return verifier.verifies(signature, of: message, algorithm: algorithm)
    case (.p256, .ecdsa):
      guard let der = ECDSASignature.der(fromRaw: signature) else { return false }
      return verifier.verifies(der, of: message, algorithm: algorithm)
    default:
      return false
    }
  }
}
