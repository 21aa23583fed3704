import COpenSSL
import Foundation

/// Converts between unsigned big-endian bytes and OpenSSL's `BIGNUM`.
enum BigNumber {
  /// The size in bytes of a coordinate on P-256, and of each half of a signature.
  static let p256Size: Int = 32

  /// The caller frees the result.
  static func make(from bytes: Data) -> OpaquePointer? {
    guard let count = Int32(exactly: bytes.count) else { return nil }
    return BN_bin2bn([UInt8](bytes), count, nil)
  }

  /// The number in exactly `p256Size` bytes. Nil if it does not fit.
  static func p256Bytes(of number: OpaquePointer?) -> Data? {
    guard let number else { return nil }
    var bytes = [UInt8](repeating: 0, count: p256Size)
    let count = BN_bn2binpad(number, &bytes, Int32(p256Size))
    return count == p256Size ? Data(bytes) : nil
  }
}
