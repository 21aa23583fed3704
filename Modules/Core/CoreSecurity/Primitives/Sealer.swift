import COpenSSL
import Foundation

/// AES-256-GCM under one key. A sealed value is its nonce, its ciphertext and its tag. It is not thread-safe.
public final class Sealer {
  private static let nonceSize: Int = 12
  private static let tagSize: Int = 16

  private let context: OpaquePointer?
  /// Drawn in bulk, since one call of the generator costs more than sealing a row.
  private var nonces: [UInt8] = []

  public init(key: SymmetricKey) throws(CryptoFailure) {
    context = EVP_CIPHER_CTX_new()
    guard context != nil, key.bytes.count == 32,
      EVP_CipherInit_ex(context, EVP_aes_256_gcm(), nil, [UInt8](key.bytes), nil, 1) == 1
    else { throw CryptoFailure() }
  }

  deinit { EVP_CIPHER_CTX_free(context) }

  /// - Parameter place: Where the value belongs. It opens for the same place only.
  public func seal(_ plain: Data, for place: Data) throws(CryptoFailure) -> Data {
    if nonces.isEmpty {
      var fresh = [UInt8](repeating: 0, count: Self.nonceSize * 256)
      guard RAND_bytes(&fresh, Int32(fresh.count)) == 1 else { throw CryptoFailure() }
      nonces = fresh
    }
    var box = Data(capacity: Self.nonceSize + plain.count + Self.tagSize)
    box.append(contentsOf: nonces.suffix(Self.nonceSize))
    box.append(plain)
    box.count += Self.tagSize
    nonces.removeLast(Self.nonceSize)
    try transform(&box, place: place, isSealing: true)
    return box
  }

  public func open(_ sealed: Data, for place: Data) throws(CryptoFailure) -> Data {
    var box = Data(sealed)
    try transform(&box, place: place, isSealing: false)
    return Data(box.dropFirst(Self.nonceSize).dropLast(Self.tagSize))
  }

  private func transform(_ box: inout Data, place: Data, isSealing: Bool) throws(CryptoFailure) {
    guard let count = Int32(exactly: box.count - Self.nonceSize - Self.tagSize), count >= 0 else {
      throw CryptoFailure()
    }
    let isDone = box.withUnsafeMutableBytes { bytes in
      guard let nonce = bytes.baseAddress?.assumingMemoryBound(to: UInt8.self) else { return false }
      let text = nonce + Self.nonceSize
      let tag = text + Int(count)
      var written: Int32 = 0
      return EVP_CipherInit_ex(context, nil, nil, nil, nonce, isSealing ? 1 : 0) == 1
        && EVP_CipherUpdate(context, nil, &written, [UInt8](place), Int32(place.count)) == 1
        && EVP_CipherUpdate(context, text, &written, text, count) == 1
        && (isSealing || EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_GCM_SET_TAG, Int32(Self.tagSize), tag) == 1)
        && EVP_CipherFinal_ex(context, tag, &written) == 1
        && (!isSealing || EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_GCM_GET_TAG, Int32(Self.tagSize), tag) == 1)
    }
    guard isDone else { throw CryptoFailure() }
  }
}
