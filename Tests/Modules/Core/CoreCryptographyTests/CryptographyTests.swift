import CoreCryptography
import Foundation
import LinuxCrypto
import Primitives
import Testing

struct CryptographyTests {
  private let cryptography: any Cryptography = OpenSSLCryptography()

  private func claims(of token: String, keys: [WebKey]) -> [String: String]? {
    try? WebToken.claims(of: token, as: [String: String].self, keys: keys, using: cryptography)
  }

  @Test func aTokenVerifiesOnlyAsItWasSigned() throws {
    let key = try SigningKey()
    let otherKey = try SigningKey()
    let token = try WebToken.sign(["sub": "a"], with: key)
    let parts = token.split(separator: ".")
    let otherClaims = try JSON.encode(["sub": "b"]).base64URL
    let noAlgorithm = try JSON.encode(["alg": "none"]).base64URL

    #expect(claims(of: token, keys: [otherKey.webKey, key.webKey]) == ["sub": "a"])
    #expect(claims(of: token, keys: [otherKey.webKey]) == nil)
    #expect(claims(of: "\(parts[0]).\(otherClaims).\(parts[2])", keys: [key.webKey]) == nil)
    #expect(claims(of: "\(noAlgorithm).\(parts[1]).", keys: [key.webKey]) == nil)
    #expect(claims(of: "\(parts[0]).\(parts[1])", keys: [key.webKey]) == nil)
  }

  @Test func aWebKeyHasTheNamesOfItsRFC() throws {
    let key = WebKey(.rsa(modulus: Data([255]), exponent: Data([1, 0, 1])))
    #expect(try JSON.encode(key).text == #"{"e":"AQAB","kty":"RSA","n":"_w"}"#)
  }

  @Test func aPasscodeGivesOneKeyHoweverItIsComposed() throws {
    let keys = try ["gr\u{FC}n", "gru\u{308}n", "grun"].map { passcode in
      try cryptography.deriveKey(fromPasscode: Secret(passcode), salt: Data([1]), cost: 1).bytes
    }
    #expect(keys[0] == keys[1])
    #expect(keys[0] != keys[2])
  }

  @Test(arguments: [-1, 0, 21, 64])
  func anAbsurdCostIsRefused(cost: Int) {
    #expect(throws: CryptoFailure.self) {
      try cryptography.deriveKey(fromPasscode: Secret("passcode"), salt: Data(), cost: cost)
    }
  }

  @Test func aKeyForAPurposeIsOneBlockOfHKDF() {
    let key = SymmetricKey(Data(count: 32))
    let expected = KeyedHash(key: key.bytes).code(for: "records\u{1}".data)
    #expect(cryptography.deriveKey(from: key, for: "records").bytes == expected)
  }
}
