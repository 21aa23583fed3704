import COpenSSL
import CoreCryptography
import Foundation

/// AES-256-GCM under one key. It is not thread-safe.
public final class AESGCMCipher: Cipher {
  private static let nonceSize: Int = 12
  private static let tagSize: Int = 16

  private let context: OpaquePointer?
  /// Drawn in bulk, since one call of the generator costs more than sealing a row.
  private var nonces: [UInt8] = []

  public init(key: SymmetricKey) throws(CryptoFailure) {
    context = EVP_CIPHER_CTX_new()
    guard context != nil, key.bytes.count == 32 else { throw CryptoFailure() }
    let status = EVP_CipherInit_ex(context, EVP_aes_256_gcm(), nil, [UInt8](key.bytes), nil, 1)
    guard status == 1 else { throw CryptoFailure() }
  }

  deinit { EVP_CIPHER_CTX_free(context) }

  public func seal(_ plaintext: Data, for associatedData: Data) throws(CryptoFailure) -> Data {
    if nonces.isEmpty { try drawNonces() }
    var box = Data(capacity: Self.nonceSize + plaintext.count + Self.tagSize)
    box.append(contentsOf: nonces.suffix(Self.nonceSize))
    nonces.removeLast(Self.nonceSize)
    box.append(plaintext)
    box.count += Self.tagSize
    try transform(&box, associatedData: [UInt8](associatedData), isSealing: true)
    return box
  }

  public func open(_ sealed: Data, for associatedData: Data) throws(CryptoFailure) -> Data {
    var box = Data(sealed)
    try transform(&box, associatedData: [UInt8](associatedData), isSealing: false)
    return Data(box.dropFirst(Self.nonceSize).dropLast(Self.tagSize))
  }

  private func drawNonces() throws(CryptoFailure) {
    var fresh = [UInt8](repeating: 0, count: Self.nonceSize * 256)
    guard RAND_bytes(&fresh, Int32(fresh.count)) == 1 else { throw CryptoFailure() }
    nonces = fresh
  }

  /// Encrypts or decrypts in place the text between the nonce and the tag.
  private func transform(_ box: inout Data, associatedData: [UInt8], isSealing: Bool) throws(CryptoFailure) {
    let textSize = box.count - Self.nonceSize - Self.tagSize
    guard textSize >= 0, let count = Int32(exactly: textSize) else {
      throw CryptoFailure()
    }
    let isDone = box.withUnsafeMutableBytes { bytes in
      guard let nonce = bytes.baseAddress?.assumingMemoryBound(to: UInt8.self) else { return false }
      let text = nonce + Self.nonceSize
      let tag = text + Int(count)
      let associatedCount = Int32(associatedData.count)
      var written: Int32 = 0
      guard EVP_CipherInit_ex(context, nil, nil, nil, nonce, isSealing ? 1 : 0) == 1,
        EVP_CipherUpdate(context, nil, &written, associatedData, associatedCount) == 1,
        EVP_CipherUpdate(context, text, &written, text, count) == 1
      else { return false }
      return isSealing ? finishSealing(tag: tag) : finishOpening(tag: tag)
    }
    guard isDone else { throw CryptoFailure() }
  }

  /// Writes the tag.
  private func finishSealing(tag: UnsafeMutablePointer<UInt8>) -> Bool {
    let size = Int32(Self.tagSize)
    var written: Int32 = 0
    guard EVP_CipherFinal_ex(context, tag, &written) == 1 else { return false }
    return EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_GCM_GET_TAG, size, tag) == 1
  }

  /// Checks the tag.
  private func finishOpening(tag: UnsafeMutablePointer<UInt8>) -> Bool {
    let size = Int32(Self.tagSize)
    var written: Int32 = 0
    let status = EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_GCM_SET_TAG, size, tag)
    return status == 1 && EVP_CipherFinal_ex(context, tag, &written) == 1
  }
}
