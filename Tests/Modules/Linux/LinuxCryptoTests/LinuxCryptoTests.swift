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
