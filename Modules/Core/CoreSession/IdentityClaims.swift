import Foundation
import SharedKernel

/// What an ID token says.
struct IdentityClaims: Decodable {
  /// One client or a list of them.
  struct Audience: Decodable {
    let clients: [String]

    init(from decoder: any Decoder) throws { clients = try (try? [String](from: decoder)) ?? [String(from: decoder)] }
  }

  private static let clockSkew: TimeInterval = .minutes(5)

  let iss: String
  let sub: String
  let aud: Audience
  let exp: TimeInterval
  let nonce: String?

  func areValid(issuer: String, clientID: String, nonce expected: String, now: Date) -> Bool {
    iss == issuer && aud.clients == [clientID] && nonce == expected && !sub.isEmpty
      && now.timeIntervalSince1970 < exp + Self.clockSkew
  }
}
