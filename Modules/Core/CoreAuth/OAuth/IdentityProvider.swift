import CoreAPI
import CoreCryptography
import CoreDiagnostics
import CoreHTTP
import Foundation
import Primitives
import ServiceErrors
import SessionModel

/// An OpenID provider, found by discovery, and the OAuth calls that it takes.
@MainActor
public final class IdentityProvider {
  let registration: ClientRegistration
  let cryptography: any Cryptography
  private let issuer: Issuer
  private let client: APIClient
  private let time: any TimeSource
  private var discovered: ProviderMetadata?
  /// The time in which the token endpoint has asked, with Retry-After, for no refresh.
  private var refreshPause: Range<Date>?

  public init(
    issuer: String,
    registration: ClientRegistration,
    client: APIClient,
    cryptography: any Cryptography,
    time: any TimeSource
  ) {
    self.issuer = Issuer(configured: issuer)
    self.registration = registration
    self.client = client
    self.cryptography = cryptography
    self.time = time
  }

  var tracer: Tracer { client.tracer }

  /// - Parameter retry: `never` where no one waits for it, or where the request that needs it is retried itself.
  func metadata(retry: APIRequest.RetryPolicy = .userInitiated) async throws(SignInProblem) -> ProviderMetadata {
    if let discovered { return discovered }
    let discovery = HTTPRequest("GET", issuer.discoveryURL)
    let response = try await send(request(discovery, retry: retry))
    let found = try ProviderMetadata(response, of: issuer)
    discovered = found
    return found
  }

  /// One step at the authorization challenge endpoint, which lets the app's own screens sign in.
  func challenge(_ fields: [String: String]) async throws(SignInProblem) -> OAuthReply {
    guard let endpoint = try await metadata().challenge else { throw .passwordNotOffered }
    return try OAuthReply(await send(post(endpoint, fields)))
  }

  /// Exchanges an authorization code for tokens, and checks the ID token that comes with them.
  func redeem(
    _ code: String,
    of attempt: SignInAttempt
  ) async throws(SignInProblem) -> (subject: String, tokens: Tokens) {
    // The keys come first, because the code works only once.
    let keys = try await signingKeys()
    let reply = try await exchange(code, of: attempt)
    guard let tokens = reply.tokens else {
      throw reply.refusal.map(SignInProblem.codeRefused) ?? .service(.unreadableReply)
    }
    if let type = reply.tokenType, type.lowercased() != "bearer" { throw .unsupportedTokenType(type) }
    guard let idToken = reply.idToken else { throw .missingIDToken }

    let claims = try await claims(of: idToken, keys: keys)
    try claims.check(issuer: issuer, clientID: registration.clientID, nonce: attempt.nonce, now: time.now)
    return (claims.subject, tokens)
  }

  func refresh(_ token: Secret) async throws(ServiceError) -> RefreshResult {
    let endpoint: String
    do {
      endpoint = try await metadata(retry: .never).token
    } catch .service(let error) {
      throw error
    } catch {
      throw .bankUnavailable
    }
    try await waitUntilRefreshIsAllowed()
    let fields = ["grant_type": "refresh_token", "refresh_token": token.exposed]
    let delivery = await client.deliver(post(endpoint, fields))
    let now = time.now
    refreshPause = delivery.retryAfter.map { wait in now..<(now + wait) }
    return try RefreshResult(delivery.result.get())
  }

  /// Returns whether the provider confirmed it.
  func revoke(_ token: Secret) async -> Bool {
    do {
      let metadata = try await metadata(retry: .never)
      guard let endpoint = metadata.revocation else { return false }
      return try await send(post(endpoint, ["token": token.exposed])).isSuccess
    } catch {
      return false
    }
  }

  private func exchange(_ code: String, of attempt: SignInAttempt) async throws(SignInProblem) -> OAuthReply {
    var fields = [
      "grant_type": "authorization_code",
      "code": code,
      "code_verifier": attempt.verifier.exposed,
    ]
    fields["redirect_uri"] = attempt.redirectURI
    var request = post(try await metadata().token, fields)
    // If an attempt has used the code up, the next is only refused.
    request.retryPolicy = .userInitiated
    request.isSafeToRepeat = true
    return try OAuthReply(await send(request))
  }

  /// The provider may have rotated its keys since they were fetched, so a token that none of them fits gets new ones.
  private func claims(of token: Secret, keys: [WebKey]) async throws(SignInProblem) -> IdentityClaims {
    do {
      return try IdentityClaims(token: token, keys: keys, cryptography: cryptography)
    } catch {
      switch error {
      case .wrongSignature, .noSigningKey:
        let newKeys = try await signingKeys()
        return try IdentityClaims(token: token, keys: newKeys, cryptography: cryptography)
      default:
        throw error
      }
    }
  }

  private func signingKeys() async throws(SignInProblem) -> [WebKey] {
    let getKeys = HTTPRequest("GET", try await metadata().keys)
    let response = try await send(request(getKeys, retry: .userInitiated))
    guard let set = try? response.decoded(as: WebKeySet.self) else {
      throw .unexpectedReply(status: response.status)
    }
    return set.keys
  }

  private func waitUntilRefreshIsAllowed() async throws(ServiceError) {
    let now = time.now
    guard let refreshPause, refreshPause.contains(now) else { return }
    let wait = refreshPause.upperBound.timeIntervalSince(now)
    guard wait <= APIClient.longestWait else { throw .bankUnavailable }
    await time.sleep(seconds: wait)
  }

  private func post(_ url: String, _ fields: [String: String]) -> APIRequest {
    var fields = fields
    fields["client_id"] = registration.clientID
    return request(.form(url, fields), retry: .never)
  }

  private func request(_ http: HTTPRequest, retry: APIRequest.RetryPolicy) -> APIRequest {
    var request = APIRequest(http, retry: retry).anonymous
    request.http.headers["accept"] = "application/json, */*;q=0.1"
    return request
  }

  private func send(_ request: APIRequest) async throws(SignInProblem) -> HTTPResponse {
    try await client.deliver(request).result.mapError(SignInProblem.service).get()
  }
}
