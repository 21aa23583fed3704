import CoreCryptography
import Foundation
import LinuxCrypto
import Operations
import PlatformTestKit
import Primitives
import TestSupport
import Testing

struct LinuxCryptoTests {
  @Test func openSSLPassesTheCryptographySuite() throws {
    try CryptographySuite.run(on: OpenSSLCryptography())
  }

  /// About one number in 256 starts with a zero byte, which DER leaves out and a token must keep.
  @Test func everySignedTokenVerifies() throws {
    for number in 1...600 {
      let key = try SigningKey()
      let token = try WebToken.sign([number], with: key)
      let claims = try WebToken.claims(of: token, as: [Int].self, keys: [key.webKey], using: OpenSSLCryptography())
      #expect(claims == [number])
    }
  }

  @Test(arguments: [
    (PublicKey.p256(x: Data(count: 32), y: Data(count: 32)), SignatureAlgorithm.es256),
    (.p256(x: Data(), y: Data()), .es256),
    (.rsa(modulus: Data(), exponent: Data()), .rs256),
    (.rsa(modulus: Data(repeating: 0xFF, count: 64), exponent: Data()), .ps256),
  ])
  func aMalformedKeyVerifiesNothing(key: PublicKey, algorithm: SignatureAlgorithm) {
    let signature = Data(repeating: 1, count: 64)
    #expect(!OpenSSLCryptography().isValidSignature(signature, of: Data(), by: key, algorithm: algorithm))
  }

  @Test(.enabled(if: Vectors.arePresent, "the RFCs' values are not beside this checkout"))
  func codesAndChallengesMatchTheRFCs() throws {
    for row in try Vectors.rows(of: "totp_rfc6238.tsv") {
      let algorithm = try #require(KeyedHash.Algorithm(rawValue: row["algorithm"] ?? ""))
      let step = TOTP.step(at: Date(timeIntervalSince1970: Double(row["unix_time"] ?? "") ?? 0))
      #expect(
        TOTP(base32: row["secret_base32"] ?? "", algorithm: algorithm, digits: 8)?.code(step: step) == row["code"])
    }
    let row = try #require(Vectors.rows(of: "pkce_rfc7636.tsv").first)
    let verifier = Secret(row["code_verifier"] ?? "")
    #expect(PKCE.challenge(for: verifier, using: OpenSSLCryptography()) == row["code_challenge"])
  }
}
