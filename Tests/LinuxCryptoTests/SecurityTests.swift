import CoreCryptography
import Foundation
import LinuxCrypto
import Operations
import Primitives
import TestSupport
import Testing

struct SecurityTests {
  @Test func aSealedValueOpensOnlyWholeInItsPlaceUnderItsKey() throws {
    let key = SymmetricKey(SystemEntropy().bytes(32))
    let sealer = try Sealer(key: key)
    let sealed = try sealer.seal("secret".data, for: "here".data)
    #expect(try sealer.open(sealed, for: "here".data) == "secret".data)
    #expect(try sealed != sealer.seal("secret".data, for: "here".data))
    #expect(throws: CryptoFailure.self) { try sealer.open(sealed, for: "there".data) }
    #expect(throws: CryptoFailure.self) { try Sealer(key: key.derived(for: "other")).open(sealed, for: "here".data) }
    for index in sealed.indices {
      var damaged = sealed
      damaged[index] ^= 1
      #expect(throws: CryptoFailure.self) { try sealer.open(damaged, for: "here".data) }
      #expect(throws: CryptoFailure.self) { try sealer.open(sealed.prefix(index), for: "here".data) }
    }
  }

  @Test func aTokenVerifiesOnlyAsItWasSigned() throws {
    let key = try SigningKey()
    let token = try WebToken.sign(["sub": "a"], with: key)
    let parts = token.split(separator: ".")
    let read = { (token: String, key: SigningKey) in
      WebToken.verify(token, as: [String: String].self, keys: [key.webKey])
    }
    #expect(read(token, key) == ["sub": "a"])
    #expect(read(token, try SigningKey()) == nil)
    #expect(read("\(parts[0]).\(JSON.encode(["sub": "b"]).base64URL).\(parts[2])", key) == nil)
    #expect(read("\(JSON.encode(["alg": "none"]).base64URL).\(parts[1]).", key) == nil)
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
    #expect(PKCE.challenge(for: Secret(row["code_verifier"] ?? "")) == row["code_challenge"])
  }
}
