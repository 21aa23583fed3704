import COpenSSL
import CoreCryptography
import Foundation

/// The client's cryptography, from OpenSSL.
public struct OpenSSLCryptography: Cryptography {
  public init() {}

  public func sha256(_ data: Data) -> Data {
    Digest.sha256(data)
  }

  public func makeAuthenticator(key: SymmetricKey) -> any MessageAuthenticating {
    KeyedHash(key: key.bytes)
  }

  public func makeCipher(key: SymmetricKey) throws(CryptoFailure) -> any Cipher {
    try Sealer(key: key)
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
    switch (key, algorithm.scheme) {
    case (.rsa, .pkcs1), (.rsa, .pss):
      return verify(signature, of: message, keyInfo: DER.keyInfo(of: key), algorithm: algorithm)
    case (.p256, .ecdsa) where signature.count == 64:
      let numbers = DER.sequence(
        DER.integer(signature.prefix(32)),
        DER.integer(signature.suffix(32))
      )
      return verify(numbers, of: message, keyInfo: DER.keyInfo(of: key), algorithm: algorithm)
    default:
      return false
    }
  }

  private func digest(_ hash: SignatureAlgorithm.Hash) -> OpaquePointer? {
    switch hash {
    case .sha256: EVP_sha256()
    case .sha384: EVP_sha384()
    case .sha512: EVP_sha512()
    }
  }

  private func verify(_ signature: Data, of message: Data, keyInfo: Data, algorithm: SignatureAlgorithm) -> Bool {
    let key = [UInt8](keyInfo).withUnsafeBufferPointer { bytes in
      var cursor = bytes.baseAddress
      return d2i_PUBKEY(nil, &cursor, bytes.count)
    }
    let context = EVP_MD_CTX_new()
    defer {
      EVP_MD_CTX_free(context)
      EVP_PKEY_free(key)
    }
    var keyContext: OpaquePointer?
    guard key != nil, EVP_DigestVerifyInit(context, &keyContext, digest(algorithm.hash), nil, key) == 1 else {
      return false
    }
    if algorithm.scheme == .pss, EVP_PKEY_CTX_set_rsa_padding(keyContext, RSA_PKCS1_PSS_PADDING) <= 0 { return false }
    let status = EVP_DigestVerify(
      context,
      [UInt8](signature), signature.count,
      [UInt8](message), message.count
    )
    return status == 1
  }
}
