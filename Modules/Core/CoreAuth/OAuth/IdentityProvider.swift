import CoreAPI
import CoreCryptography
import CoreHTTP
import Localization
import Primitives
import ServiceErrors
import SessionModel

/// An OpenID provider, found by discovery, and the OAuth calls that it takes.
@MainActor
public final class IdentityProvider {
  struct Metadata: Decodable {
    enum CodingKeys: String, CodingKey {
      case issuer
      case authorization = "authorization_endpoint"
      case challenge = "authorization_challenge_endpoint"
      case token = "token_endpoint"
      case revocation = "revocation_endpoint"
      case keys = "jwks_uri"
    }

    let issuer: String
    let authorization: String
    let challenge: String?
    let token: String
    let revocation: String?
    let keys: String
  }

  private struct KeySet: Decodable {
    let keys: [WebKey]
  }

  let clientID: String
  let cryptography: any Cryptography
  private let issuer: String
  private let client: APIClient
  private let time: any TimeSource
  private var discovered: Metadata?

  public init(
    issuer: String,
    clientID: String,
    client: APIClient,
    cryptography: any Cryptography,
    time: any TimeSource
  ) {
    self.issuer = issuer
    self.clientID = clientID
    self.client = client
    self.cryptography = cryptography
    self.time = time
  }

  func metadata() async throws(ServiceError) -> Metadata {
    if let discovered { return discovered }
    let found: Metadata = try await get(issuer + "/.well-known/openid-configuration")
    guard found.issuer == issuer, found.authorization.hasPrefix("https://") else { throw .unreadableReply }
    discovered = found
    return found
  }

  /// One step at the authorization challenge endpoint, which lets the app's own screens sign in.
  func challenge(_ fields: [String: String]) async throws(ServiceError) -> OAuthReply {
    guard let endpoint = try await metadata().challenge else { throw .notFound }
    return try OAuthReply(await post(endpoint, fields))
  }

  /// Exchanges an authorization code for tokens, and checks the ID token that comes with them.
  func redeem(
    _ code: String,
    of attempt: SignInAttempt
  ) async throws(SessionError) -> (subject: String, tokens: Tokens) {
    var fields = [
      "grant_type": "authorization_code",
      "code": code,
      "code_verifier": attempt.verifier.exposed,
    ]
    fields["redirect_uri"] = attempt.redirectURI
    let keySet: KeySet
    let reply: OAuthReply
    do {
      let metadata = try await metadata()
      keySet = try await get(metadata.keys)
      reply = try OAuthReply(await post(metadata.token, fields))
    } catch {
      throw .service(error)
    }
    guard let tokens = reply.tokens else { throw .service(reply.failure) }

    let idToken = reply.idToken?.exposed ?? ""
    let claims = WebToken.verify(idToken, as: IdentityClaims.self, keys: keySet.keys, using: cryptography)
    guard let claims,
      claims.areValid(issuer: issuer, clientID: clientID, nonce: attempt.nonce, now: time.now)
    else { throw .invalidIdentity }
    return (claims.subject, tokens)
  }

  /// Nil if the provider refuses the token. Some say so with an empty body, so the status alone decides.
  func refresh(_ token: Secret) async throws(ServiceError) -> Tokens? {
    let fields = ["grant_type": "refresh_token", "refresh_token": token.exposed]
    let response = try await post(metadata().token, fields)
    if [400, 401, 403].contains(response.status) { return nil }
    guard let tokens = try OAuthReply(response).tokens else { throw .unreadableReply }
    return tokens
  }

  /// Returns whether the provider confirmed it.
  func revoke(_ token: Secret) async -> Bool {
    do {
      guard let endpoint = try await metadata().revocation else { return false }
      return try await post(endpoint, ["token": token.exposed]).isSuccess
    } catch {
      return false
    }
  }

  private func get<Reply: Decodable>(_ url: String) async throws(ServiceError) -> Reply {
    let request = APIRequest(HTTPRequest("GET", url), owner: .caller)
    return try await client.reply(to: request.anonymous)
  }

  private func post(_ url: String, _ fields: [String: String]) async throws(ServiceError) -> HTTPResponse {
    var fields = fields
    fields["client_id"] = clientID
    let request = APIRequest(.form(url, fields), owner: .caller)
    return try await client.deliver(request.anonymous).result.get()
  }
}
