import CoreCryptography
import CoreHTTP
import CorePlatform
import Foundation
import Primitives
import SessionModel

// The test does the networking, the cryptography and the estimates, so this program links no library for them.

struct PipeTransport: HTTPTransport {
  func send(_ request: HTTPRequest, timeout: TimeInterval) throws(TransportError) -> HTTPResponse {
    let message = HostMessage.send(
      method: request.method,
      target: request.target,
      headers: request.headers,
      body: request.body
    )
    guard let response = message.ask(for: HostMessage.Response.self) else { throw .interrupted }
    return HTTPResponse(response.status, headers: response.headers, body: response.body)
  }
}

struct PipeCryptography: Cryptography {
  private struct Keyed: Cipher, MessageAuthenticating {
    let key: Data

    func code(for message: Data) -> Data {
      HostMessage.hmac(message, key: key).ask(for: Data.self) ?? Data()
    }

    func seal(_ plaintext: Data, for associatedData: Data) throws(CryptoFailure) -> Data {
      try bytes(.seal(plaintext, associatedData: associatedData, key: key))
    }

    func open(_ sealed: Data, for associatedData: Data) throws(CryptoFailure) -> Data {
      try bytes(.open(sealed, associatedData: associatedData, key: key))
    }
  }

  func sha256(_ data: Data) -> Data {
    HostMessage.sha256(data).ask(for: Data.self) ?? Data()
  }

  func makeAuthenticator(key: SymmetricKey) -> any MessageAuthenticating { Keyed(key: key.bytes) }
  func makeCipher(key: SymmetricKey) -> any Cipher { Keyed(key: key.bytes) }

  func scrypt(_ password: Data, salt: Data, cost: Int) throws(CryptoFailure) -> SymmetricKey {
    SymmetricKey(try bytes(.scrypt(password, salt: salt, cost: cost)))
  }

  /// The sandbox signs with P-256 only.
  func isValidSignature(_ signature: Data, of message: Data, by key: PublicKey, algorithm: SignatureAlgorithm) -> Bool {
    guard case .p256(let x, let y) = key, algorithm == .es256 else { return false }
    return HostMessage.verifyP256(signature: signature, message: message, x: x, y: y).ask() == true
  }
}

struct PipeEstimator: StrengthEstimating {
  func bitsToGuess(_ secret: Secret, ownWords: [String]) -> Int {
    HostMessage.bitsToGuess(secret.exposed, ownWords: ownWords).ask(for: Int.self) ?? 0
  }
}

private func bytes(_ message: HostMessage) throws(CryptoFailure) -> Data {
  guard let bytes = message.ask(for: Data.self) else { throw CryptoFailure() }
  return bytes
}
