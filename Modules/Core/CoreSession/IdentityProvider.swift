import CoreHTTP
import CoreNetworking
import CoreSecurity
import SharedKernel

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
  private let issuer: String
  private let client: APIClient
  private let time: any TimeSource
  private var discovered: Metadata?

  public init(issuer: String, clientID: String, client: APIClient, time: any TimeSource) {
    self.issuer = issuer
    self.clientID = clientID
    self.client = client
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

  /// Exchanges a code, and checks the ID token that comes with the answer.
  func redeem(_ code: String, of attempt: SignInAttempt) async throws(SessionError) -> (subject: String, tokens: Tokens)
  {
    let reply: OAuthReply
    let keys: KeySet
    do {
      let metadata = try await metadata()
      keys = try await get(metadata.keys)
      var fields = ["grant_type": "authorization_code", "code": code, "code_verifier": attempt.verifier.exposed]
      fields["redirect_uri"] = attempt.redirect
      reply = try OAuthReply(await post(metadata.token, fields))
    } catch { throw .service(error) }
    guard let tokens = reply.tokens else { throw .service(reply.failure) }
    guard let claims = WebToken.verify(reply.idToken?.exposed ?? "", as: IdentityClaims.self, keys: keys.keys),
      claims.areValid(issuer: issuer, clientID: clientID, nonce: attempt.nonce, now: time.now)
    else { throw .invalidIdentity }
    return (claims.sub, tokens)
  }

  /// Nil if the provider refuses the token. Some say so with an empty body, so the status alone decides.
  func refresh(_ token: Secret) async throws(ServiceError) -> Tokens? {
    let response = try await post(metadata().token, ["grant_type": "refresh_token", "refresh_token": token.exposed])
    if [400, 401, 403].contains(response.status) { return nil }
    guard let tokens = try OAuthReply(response).tokens else { throw .unreadableReply }
    return tokens
  }

  func revoke(_ token: Secret) async -> Bool {
    guard let endpoint = try? await metadata().revocation else { return false }
    return (try? await post(endpoint, ["token": token.exposed]))?.isSuccess == true
  }

  private func get<Reply: Decodable>(_ url: String) async throws(ServiceError) -> Reply {
    try await client.reply(to: APIRequest(HTTPRequest("GET", url), owner: .caller).anonymous)
  }

  private func post(_ url: String, _ fields: [String: String]) async throws(ServiceError) -> HTTPResponse {
    let form = HTTPRequest.form(url, fields.merging(["client_id": clientID]) { own, _ in own })
    return try await client.deliver(APIRequest(form, owner: .caller).anonymous).result.get()
  }
}
