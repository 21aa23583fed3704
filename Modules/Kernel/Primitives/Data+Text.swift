import Foundation

extension Data {
  public var hex: String { map { ($0 < 16 ? "0" : "") + String($0, radix: 16) }.joined() }

  /// Base64 with the URL alphabet and no padding.
  public var base64URL: String {
    base64EncodedString()
      .replacing("+", with: "-")
      .replacing("/", with: "_")
      .replacing("=", with: "")
  }

  public init?(base64URL text: String) {
    let standard = text.replacing("-", with: "+").replacing("_", with: "/")
    let padding = String(repeating: "=", count: (4 - standard.count % 4) % 4)
    self.init(base64Encoded: standard + padding)
  }

  /// The bytes as UTF-8, with `�` for any that are not.
  public var text: String { String(decoding: self, as: UTF8.self) }
}

extension String {
  public var data: Data { Data(utf8) }

  /// Fit to be one part of a path or a query.
  public var percentEncoded: String {
    utf8.map { byte in
      let character = Character(Unicode.Scalar(byte))
      let isPlain = character.isASCII && (character.isLetter || character.isNumber || "-._~".contains(character))
      return isPlain ? String(character) : "%" + Data([byte]).hex.uppercased()
    }.joined()
  }
}
