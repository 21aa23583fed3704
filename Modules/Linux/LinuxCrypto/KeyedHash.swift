import COpenSSL
import CoreCryptography
import Foundation

/// HMAC under one key. Setting the key costs more than a short message, so keep one for many. It is not thread-safe.
public final class KeyedHash: MessageAuthenticating {
  public enum Algorithm: String, Sendable {
    case sha1 = "SHA1"
    case sha256 = "SHA256"
    case sha512 = "SHA512"
  }

  private let context: OpaquePointer?
  private let size: Int

  public init(key: Data, algorithm: Algorithm = .sha256) {
    let mac = EVP_MAC_fetch(nil, "HMAC", nil)
    defer { EVP_MAC_free(mac) }
    context = mac.flatMap { EVP_MAC_CTX_new($0) }
    // The spare byte keeps the pointer of an empty key from being null, which would mean "the last key".
    let keyBytes = [UInt8](key) + [0]
    let isReady = context != nil && shim_mac_init(context, keyBytes, key.count, algorithm.rawValue) == 1
    size = isReady ? EVP_MAC_CTX_get_mac_size(context) : 64
  }

  deinit { EVP_MAC_CTX_free(context) }

  public func code(for message: Data) -> Data {
    Digest.output(count: size) { result in
      guard context != nil, EVP_MAC_init(context, nil, 0, nil) == 1 else { return false }
      let status = message.withUnsafeBytes { bytes in
        let start = bytes.baseAddress?.assumingMemoryBound(to: UInt8.self)
        return EVP_MAC_update(context, start, bytes.count)
      }
      return status == 1 && EVP_MAC_final(context, result, nil, size) == 1
    }
  }
}
