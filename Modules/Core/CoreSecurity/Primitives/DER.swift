import Foundation

/// The little ASN.1 that it takes to hand OpenSSL a JSON Web Key or Signature.
enum DER {
  static func sequence(_ parts: Data...) -> Data { element(0x30, Data(parts.joined())) }
  static func bits(_ content: Data) -> Data { element(0x03, [0] + content) }
  static func identifier(_ bytes: UInt8...) -> Data { element(0x06, Data(bytes)) }
  static let null: Data = element(0x05, Data())

  static func integer(_ unsigned: Data) -> Data {
    let digits = unsigned.drop { $0 == 0 }
    return element(0x02, (digits.first ?? 0x80) >= 0x80 ? [0] + digits : Data(digits))
  }

  private static func element(_ tag: UInt8, _ content: Data) -> Data {
    let length = withUnsafeBytes(of: content.count.bigEndian) { Array($0.drop { $0 == 0 }) }
    return [tag] + (content.count < 0x80 ? [UInt8(content.count)] : [0x80 + UInt8(length.count)] + length) + content
  }
}
