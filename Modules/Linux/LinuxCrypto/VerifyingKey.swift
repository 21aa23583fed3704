import COpenSSL
import CoreCryptography
import Foundation

/// A public key in OpenSSL's form, which checks signatures.
final class VerifyingKey {
  private let key: OpaquePointer

  /// Nil if OpenSSL refuses the key, as it does a point that is not on the curve.
  init?(_ publicKey: PublicKey) {
    guard let key = Self.makeKey(from: publicKey) else { return nil }
    self.key = key
  }

  deinit { EVP_PKEY_free(key) }

  /// - Parameter signature: In DER, if the algorithm is ECDSA.
  func verifies(_ signature: Data, of message: Data, algorithm: SignatureAlgorithm) -> Bool {
    guard let context = EVP_MD_CTX_new() else { return false }
    defer { EVP_MD_CTX_free(context) }
    let digest = Self.digest(for: algorithm.hash)
    var keyContext: OpaquePointer?
    guard EVP_DigestVerifyInit(context, &keyContext, digest, nil, key) == 1 else {
      return false
    }
    if algorithm.scheme == .pss {
      let status = EVP_PKEY_CTX_set_rsa_padding(keyContext, RSA_PKCS1_PSS_PADDING)
      guard status > 0 else { return false }
    }
    let status = EVP_DigestVerify(
      context,
      [UInt8](signature), signature.count,
      [UInt8](message), message.count
    )
    return status == 1
  }

  private static func makeKey(from publicKey: PublicKey) -> OpaquePointer? {
    switch publicKey {
    case .rsa(let modulusBytes, let exponentBytes):
      let modulus = BigNumber.make(from: modulusBytes)
      let exponent = BigNumber.make(from: exponentBytes)
      defer {
        BN_free(modulus)
        BN_free(exponent)
      }
      return shim_rsa_public_key(modulus, exponent)
    case .p256(let x, let y):
      let prefix = UInt8(POINT_CONVERSION_UNCOMPRESSED.rawValue)
      let point = [prefix] + [UInt8](x + y)
      return shim_p256_public_key(point, point.count)
    }
  }

  private static func digest(for hash: SignatureAlgorithm.Hash) -> OpaquePointer? {
    switch hash {
    case .sha256: EVP_sha256()
    case .sha384: EVP_sha384()
    case .sha512: EVP_sha512()
    }
  }
}
