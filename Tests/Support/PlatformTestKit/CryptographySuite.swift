import CoreCryptography
import Foundation

/// Checks that a `Cryptography` adapter gives the exact bytes that stored data and the bank depend on.
public enum CryptographySuite {
  private static let key: SymmetricKey = SymmetricKey(KnownAnswers.key)
  private static let message: Data = KnownAnswers.message

  public static func run(on adapter: any Cryptography) throws {
    try checkHashes(adapter)
    try checkCipher(adapter)
    try checkSignatures(adapter)
  }

  private static func checkHashes(_ adapter: any Cryptography) throws {
    try require(adapter.sha256(message) == KnownAnswers.sha256, "compute SHA-256")

    let authenticator = adapter.makeAuthenticator(key: key)
    try require(authenticator.code(for: message) == KnownAnswers.hmac, "compute HMAC-SHA-256")
    try require(authenticator.code(for: message) == KnownAnswers.hmac, "start each HMAC afresh")

    let stretched = try adapter.scrypt(message, salt: Data("salt".utf8), cost: 4)
    try require(stretched.bytes == KnownAnswers.scrypt, "compute scrypt with r = 8 and p = 1")
  }

  private static func checkCipher(_ adapter: any Cryptography) throws {
    let shortKey = SymmetricKey(Data(count: 16))
    try require((try? adapter.makeCipher(key: shortKey)) == nil, "refuse a key that is not 256 bits")

    let cipher = try adapter.makeCipher(key: key)
    let place = KnownAnswers.associatedData
    let known = try? cipher.open(KnownAnswers.sealed, for: place)
    try require(known == message, "read AES-256-GCM as nonce, ciphertext and tag")

    for plaintext in [Data(), message, Data(count: 100_000)] {
      let sealed = try cipher.seal(plaintext, for: place)
      try require(try cipher.open(sealed, for: place) == plaintext, "open what it has sealed")
    }

    let sealed = try cipher.seal(message, for: place)
    let again = try cipher.seal(message, for: place)
    let byAnother = try adapter.makeCipher(key: key).seal(message, for: place)
    try require(Set([sealed, again, byAnother]).count == 3, "use a new random nonce each time")
    try require((try? cipher.open(sealed, for: Data())) == nil, "check the associated data")

    let otherCipher = try adapter.makeCipher(key: SymmetricKey(KnownAnswers.sha256))
    try require((try? otherCipher.open(sealed, for: place)) == nil, "refuse a value of another key")
    for index in sealed.indices {
      var changed = sealed
      changed[index] ^= 1
      try require((try? cipher.open(changed, for: place)) == nil, "refuse a changed value")
      try require((try? cipher.open(sealed[..<index], for: place)) == nil, "refuse a truncated value")
    }
  }

  private static func checkSignatures(_ adapter: any Cryptography) throws {
    let rsa = PublicKey.rsa(modulus: KnownAnswers.rsaModulus, exponent: KnownAnswers.rsaExponent)
    let p256 = PublicKey.p256(x: KnownAnswers.p256X, y: KnownAnswers.p256Y)
    for algorithm in SignatureAlgorithm.allCases {
      let name = algorithm.rawValue
      let key = algorithm == .es256 ? p256 : rsa
      let signature = KnownAnswers.rsaSignatures[algorithm] ?? KnownAnswers.p256Signature
      let isValid = { adapter.isValidSignature($0, of: $1, by: key, algorithm: algorithm) }
      try require(isValid(signature, message), "accept a valid \(name) signature")
      try require(!isValid(signature, message + [0]), "refuse the \(name) signature of another message")
      try require(!isValid(Data(), message), "refuse an empty \(name) signature")
      let others = SignatureAlgorithm.allCases.filter { $0 != algorithm }
      let passesAsAnother = others.contains { adapter.isValidSignature(signature, of: message, by: key, algorithm: $0) }
      try require(!passesAsAnother, "refuse a \(name) signature under another algorithm")
    }
    let notAPoint = PublicKey.p256(x: Data([1]), y: Data())
    let isAccepted = adapter.isValidSignature(KnownAnswers.p256Signature, of: message, by: notAPoint, algorithm: .es256)
    try require(!isAccepted, "refuse a malformed key")
  }
}
