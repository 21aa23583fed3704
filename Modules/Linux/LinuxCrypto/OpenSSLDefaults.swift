import CoreCryptography
import Foundation
import Primitives

// Code that runs only on Linux, such as the sandbox, need not pass an adapter.

extension SymmetricKey {
  /// Stretches a passcode with scrypt, which takes 2^`cost` KB of memory for each guess.
  public init(passcode: Secret, salt: Data, cost: Int) throws(CryptoFailure) {
    self = try OpenSSLCryptography().deriveKey(fromPasscode: passcode, salt: salt, cost: cost)
  }

  /// A key for one purpose.
  public func derived(for purpose: String) -> SymmetricKey {
    OpenSSLCryptography().deriveKey(from: self, for: purpose)
  }
}

extension PKCE {
  public static func challenge(for verifier: Secret) -> String {
    challenge(for: verifier, using: OpenSSLCryptography())
  }
}

extension WebToken {
  public static func sign(_ claims: some Encodable, with key: SigningKey) throws(CryptoFailure) -> String {
    guard let payload = try? JSON.encoded(claims) else { throw CryptoFailure() }
    return try sign(payload: payload, with: key)
  }

  /// - Parameter payload: The claims, as JSON.
  public static func sign(payload: Data, with key: SigningKey) throws(CryptoFailure) -> String {
    let header = JSON.encode(["alg": "ES256"])
    let message = header.base64URL + "." + payload.base64URL
    let signature = try key.sign(message.data)
    return message + "." + signature.base64URL
  }

  /// The token's claims, or nil unless one of the keys signed them.
  public static func verify<Claims: Decodable>(_ token: String, as type: Claims.Type, keys: [WebKey]) -> Claims? {
    verify(token, as: type, keys: keys, using: OpenSSLCryptography())
  }
}
