import COpenSSL
import Foundation
import Primitives

public enum Digest {
  public static func sha256(_ data: Data) -> Data {
    output(count: 32) { result in
      let status = data.withUnsafeBytes { bytes in
        EVP_Digest(bytes.baseAddress, bytes.count, result, nil, EVP_sha256(), nil)
      }
      return status == 1
    }
  }

  /// Takes the same time wherever the two differ.
  public static func areEqual(_ first: Data, _ second: Data) -> Bool {
    guard first.count == second.count else { return false }
    return CRYPTO_memcmp([UInt8](first), [UInt8](second), first.count) == 0
  }

  /// Hashing fails only when memory runs out. The result is then random, so that no comparison can pass.
  static func output(count: Int, _ write: (UnsafeMutablePointer<UInt8>?) -> Bool) -> Data {
    var result = Data(count: count)
    let isWritten = result.withUnsafeMutableBytes { bytes in
      write(bytes.baseAddress?.assumingMemoryBound(to: UInt8.self))
    }
    return isWritten ? result : SystemEntropy().bytes(count)
  }
}
