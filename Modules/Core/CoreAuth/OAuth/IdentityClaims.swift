import CoreCryptography
import Foundation
import Primitives
import SessionModel

/// The claims of an OpenID ID token.
struct IdentityClaims: Decodable {
  /// In JSON, one client or a list of them.
  private struct Audience: Decodable {
    let clients: Set<String>

    init(from decoder: any Decoder) throws {
      if let list = try? Set<String>(from: decoder) {
        clients = list
      } else {
        clients = [try String(from: decoder)]
      }
    }
  }

  private enum CodingKeys: String, CodingKey {
    case issuer = "iss"
    case subject = "sub"
    case audience = "aud"
    case authorizedParty = "azp"
    case expiry = "exp"
    case notBefore = "nbf"
    case nonce
  }

  private static let clockSkew: TimeInterval = .minutes(5)

  let subject: String
  private let issuer: String
  private let audience: Audience
  private let authorizedParty: String?
  /// In seconds since 1970.
  private let expiry: TimeInterval
  private let notBefore: TimeInterval?
  private let nonce: String?

  /// Throws unless one of the keys has signed the token.
  init(token: Secret, keys: [WebKey], cryptography: any Cryptography) throws(SignInProblem) {
    do {
      self = try WebToken.claims(of: token.exposed, as: Self.self, keys: keys, using: cryptography)
    } catch {
      switch error {
      case .malformed: throw .malformedIDToken
      case .unsupportedAlgorithm(let name): throw .unsupportedAlgorithm(name)
      case .noKey(let algorithm): throw .noSigningKey(algorithm: algorithm.rawValue)
      case .wrongSignature: throw .wrongSignature
      }
    }
  }

  /// The checks of OpenID Connect Core, section 3.1.3.7.
  func check(issuer expected: Issuer, clientID: String, nonce: String, now: Date) throws(SignInProblem) {
    guard !subject.isEmpty else { throw .malformedIDToken }
    guard Issuer(issuer) == expected else {
      throw .wrongIssuer(found: issuer, expected: expected.url)
    }
    guard wasIssued(to: clientID) else { throw .wrongAudience(clientID: clientID) }
    guard self.nonce == nonce else { throw .wrongNonce }
    let seconds = now.timeIntervalSince1970
    let earliest = (notBefore ?? 0) - Self.clockSkew
    let latest = expiry + Self.clockSkew
    guard earliest <= seconds, seconds < latest else { throw .outsideValidity }
  }

  /// With several audiences, only `azp` says which of them asked for the token.
  private func wasIssued(to clientID: String) -> Bool {
    guard audience.clients.contains(clientID) else { return false }
    guard let authorizedParty else { return audience.clients.count == 1 }
    return authorizedParty == clientID
  }
}
