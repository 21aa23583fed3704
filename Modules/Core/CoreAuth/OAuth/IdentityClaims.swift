import Foundation
import Primitives

/// The claims of an OpenID ID token.
struct IdentityClaims: Decodable {
  /// In JSON, one client or a list of them.
  struct Audience: Decodable {
    let clients: [String]

    init(from decoder: any Decoder) throws {
      if let list = try? [String](from: decoder) {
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
    case expiry = "exp"
    case nonce
  }

  private static let clockSkew: TimeInterval = .minutes(5)

  let issuer: String
  let subject: String
  let audience: Audience
  /// In seconds since 1970.
  let expiry: TimeInterval
  let nonce: String?

  func areValid(issuer: String, clientID: String, nonce: String, now: Date) -> Bool {
    self.issuer == issuer
      && audience.clients == [clientID]
      && self.nonce == nonce
      && !subject.isEmpty
      && now.timeIntervalSince1970 < expiry + Self.clockSkew
  }
}
