import CoreHTTP
import Primitives
import SessionModel

/// The parts of an OpenID discovery document that the app uses.
struct ProviderMetadata: Decodable {
  private enum CodingKeys: String, CodingKey {
    case issuer
    case authorization = "authorization_endpoint"
    case challenge = "authorization_challenge_endpoint"
    case token = "token_endpoint"
    case revocation = "revocation_endpoint"
    case keys = "jwks_uri"
    case scopes = "scopes_supported"
  }

  let issuer: String
  let authorization: String
  let challenge: String?
  let token: String
  let revocation: String?
  let keys: String
  private let scopes: [String]?

  init(_ response: HTTPResponse, of expected: Issuer) throws(SignInProblem) {
    guard response.status != 404 else { throw .noProvider(issuer: expected.url) }
    guard response.isSuccess else { throw .unexpectedReply(status: response.status) }
    let found = try? JSON.decode(Self.self, from: response.body)
    guard let found, found.usesOnlyHTTPS else {
      throw .noProvider(issuer: expected.url)
    }
    guard Issuer(found.issuer) == expected else {
      throw .discoveryOfOtherIssuer(found: found.issuer, expected: expected.url)
    }
    self = found
  }

  /// A provider that lists its scopes without `offline_access` may refuse a request that has it.
  var acceptsOfflineAccess: Bool { scopes?.contains("offline_access") ?? true }

  private var usesOnlyHTTPS: Bool {
    let endpoints = [authorization, challenge, token, revocation, keys]
    return endpoints.compactMap(\.self).allSatisfy { $0.hasPrefix("https://") }
  }
}
