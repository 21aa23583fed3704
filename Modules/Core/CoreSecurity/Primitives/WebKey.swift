import COpenSSL
import Foundation
import SharedKernel

/// A public JSON Web Key (RFC 7517): RSA or P-256.
public struct WebKey: Codable, Sendable {
  var kty: String
  var crv: String?
  var x: String?
  var y: String?
  var n: String?
  var e: String?

  /// The key's type decides the algorithm, so a token cannot choose `none` or a weaker one.
  func verifies(_ signature: Data, of message: Data, algorithm: String) -> Bool {
    let bytes = { (text: String?) in text.flatMap(Data.init(base64URL:)) ?? Data() }
    switch (kty, algorithm) {
    case ("RSA", "RS256") where bytes(n).count >= 256:
      let kind = DER.sequence(DER.identifier(0x2A, 0x86, 0x48, 0x86, 0xF7, 0x0D, 1, 1, 1), DER.null)
      let key = DER.sequence(kind, DER.bits(DER.sequence(DER.integer(bytes(n)), DER.integer(bytes(e)))))
      return Self.verify(signature, of: message, with: key)
    case ("EC", "ES256") where crv == "P-256" && signature.count == 64:
      let kind = DER.sequence(
        DER.identifier(0x2A, 0x86, 0x48, 0xCE, 0x3D, 2, 1), DER.identifier(0x2A, 0x86, 0x48, 0xCE, 0x3D, 3, 1, 7))
      let numbers = DER.sequence(DER.integer(signature.prefix(32)), DER.integer(signature.suffix(32)))
      return Self.verify(numbers, of: message, with: DER.sequence(kind, DER.bits([4] + bytes(x) + bytes(y))))
    default: return false
    }
  }

  private static func verify(_ signature: Data, of message: Data, with publicKey: Data) -> Bool {
    let key = [UInt8](publicKey).withUnsafeBufferPointer { bytes in
      var cursor = bytes.baseAddress
      return d2i_PUBKEY(nil, &cursor, bytes.count)
    }
    let context = EVP_MD_CTX_new()
    defer {
      EVP_MD_CTX_free(context)
      EVP_PKEY_free(key)
    }
    return key != nil && EVP_DigestVerifyInit(context, nil, EVP_sha256(), nil, key) == 1
      && EVP_DigestVerify(context, [UInt8](signature), signature.count, [UInt8](message), message.count) == 1
  }
}
