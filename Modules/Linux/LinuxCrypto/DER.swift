import CoreCryptography
import Foundation

/// The little ASN.1 that it takes to hand OpenSSL a public key or a signature.
enum DER {
  private static let null: Data = element(0x05, Data())
  private static let rsaEncryption: Data = identifier(0x2A, 0x86, 0x48, 0x86, 0xF7, 0x0D, 1, 1, 1)
  private static let ellipticCurve: Data = identifier(0x2A, 0x86, 0x48, 0xCE, 0x3D, 2, 1)
  private static let p256: Data = identifier(0x2A, 0x86, 0x48, 0xCE, 0x3D, 3, 1, 7)

  /// The key as a SubjectPublicKeyInfo.
  static func keyInfo(of key: PublicKey) -> Data {
    switch key {
    case .rsa(let modulus, let exponent):
      let numbers = sequence(integer(modulus), integer(exponent))
      return sequence(sequence(rsaEncryption, null), bits(numbers))
    case .p256(let x, let y):
      let uncompressedPoint = Data([4]) + x + y
      return sequence(sequence(ellipticCurve, p256), bits(uncompressedPoint))
    }
  }

  static func sequence(_ parts: Data...) -> Data {
    element(0x30, Data(parts.joined()))
  }

  static func integer(_ unsigned: Data) -> Data {
    let digits = Data(unsigned.drop { $0 == 0 })
    // Without a leading zero, a high first bit would make the number negative.
    let needsZero = (digits.first ?? 0x80) >= 0x80
    return element(0x02, needsZero ? [0] + digits : digits)
  }

  private static func bits(_ content: Data) -> Data {
    element(0x03, [0] + content)
  }

  private static func identifier(_ bytes: UInt8...) -> Data {
    element(0x06, Data(bytes))
  }

  private static func element(_ tag: UInt8, _ content: Data) -> Data {
    guard content.count >= 0x80 else { return [tag, UInt8(content.count)] + content }
    let length = withUnsafeBytes(of: content.count.bigEndian) { bytes in
      Array(bytes.drop { $0 == 0 })
    }
    return [tag, 0x80 + UInt8(length.count)] + length + content
  }
}
