import COpenSSL
import Foundation
import SharedKernel

/// OpenSSL could not do its work, or a sealed value is not what was sealed.
public struct CryptoFailure: Error, Equatable {
  public init() {}
}

public enum Digest {
  public static func sha256(_ data: Data) -> Data {
    output(32) { result in
      data.withUnsafeBytes { EVP_Digest($0.baseAddress, $0.count, result, nil, EVP_sha256(), nil) } == 1
    }
  }

  /// Takes the same time wherever the two differ.
  public static func areEqual(_ first: Data, _ second: Data) -> Bool {
    first.count == second.count && CRYPTO_memcmp([UInt8](first), [UInt8](second), first.count) == 0
  }

  /// Hashing fails only when memory runs out. The result is then random, so that no comparison can pass.
  static func output(_ count: Int, _ write: (UnsafeMutablePointer<UInt8>?) -> Bool) -> Data {
    var result = Data(count: count)
    let isWritten = result.withUnsafeMutableBytes { write($0.baseAddress?.assumingMemoryBound(to: UInt8.self)) }
    return isWritten ? result : SystemEntropy().bytes(count)
  }
}

/// HMAC under one key. Setting the key costs more than a short message, so keep one for many. It is not thread-safe.
public final class KeyedHash {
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
    let isReady = context != nil && shim_mac_init(context, [UInt8](key) + [0], key.count, algorithm.rawValue) == 1
    size = isReady ? EVP_MAC_CTX_get_mac_size(context) : 64
  }

  deinit { EVP_MAC_CTX_free(context) }

  public func of(_ message: Data) -> Data {
    Digest.output(size) { result in
      context != nil && EVP_MAC_init(context, nil, 0, nil) == 1
        && message.withUnsafeBytes {
          EVP_MAC_update(context, $0.baseAddress?.assumingMemoryBound(to: UInt8.self), $0.count)
        } == 1
        && EVP_MAC_final(context, result, nil, size) == 1
    }
  }
}
