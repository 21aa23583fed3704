import COpenSSL
import Foundation

/// Converts a P-256 signature between its two forms. A token has r and s side by side, and OpenSSL uses DER.
enum ECDSASignature {
  static func der(fromRaw raw: Data) -> Data? {
    let size = BigNumber.p256Size
    guard raw.count == 2 * size, let signature = ECDSA_SIG_new() else { return nil }
    defer { ECDSA_SIG_free(signature) }
    let r = BigNumber.make(from: raw.prefix(size))
    let s = BigNumber.make(from: raw.suffix(size))
    // The signature owns the two numbers only if this call succeeds.
    guard ECDSA_SIG_set0(signature, r, s) == 1 else {
      BN_free(r)
      BN_free(s)
      return nil
    }
    var der: UnsafeMutablePointer<UInt8>?
    let count = i2d_ECDSA_SIG(signature, &der)
    guard let der else { return nil }
    defer { CRYPTO_free(der, nil, 0) }
    return count > 0 ? Data(bytes: der, count: Int(count)) : nil
  }

  static func raw(fromDER der: [UInt8]) -> Data? {
    let signature = der.withUnsafeBufferPointer { bytes in
      var cursor = bytes.baseAddress
      return d2i_ECDSA_SIG(nil, &cursor, bytes.count)
    }
    guard let signature else { return nil }
    defer { ECDSA_SIG_free(signature) }
    guard let r = BigNumber.p256Bytes(of: ECDSA_SIG_get0_r(signature)),
      let s = BigNumber.p256Bytes(of: ECDSA_SIG_get0_s(signature))
    else { return nil }
    return r + s
  }
}
