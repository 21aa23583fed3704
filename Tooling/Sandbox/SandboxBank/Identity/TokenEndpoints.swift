import CoreCryptography
import CoreHTTP
import Foundation
import LinuxCrypto
import Primitives

enum TokenEndpoints {
  private struct IdentityClaims: Encodable {
    let iss: String
    let sub: String
    let aud: String
    let iat: Int
    let exp: Int
    let nonce: String?
  }

  static let all: [Endpoint] = [
    .oauth("/oauth/token", grant),
    .oauth("/oauth/revoke", revoke),
  ]

  /// In seconds.
  private static let accessLifetime: Int = 900

  private static func grant(_ call: APICall) throws -> HTTPResponse {
    guard call.request.form["grant_type"] != nil else { throw Problem.unsupportedGrant }
    let request = try call.form(API.GetTokensRequest.self)
    switch request.grantType {
    case .authorizationCode:
      return .json(try redeem(request, call))
    case .refreshToken:
      return .json(try rotate(request.refreshToken ?? "", in: call.store))
    default:
      throw Problem.unsupportedGrant
    }
  }

  private static func revoke(_ call: APICall) throws -> HTTPResponse {
    let request = try call.form(API.RevokeTokenRequest.self)
    if let token = try call.store.read(request.token ?? "", as: .refresh) {
      try call.store.revoke(token.login)
    }
    return .json(Nothing())
  }

  private static func redeem(_ request: API.GetTokensRequest, _ call: APICall) throws -> API.Tokens {
    let store = call.store
    guard let authorization = try store.find(request.code ?? "", in: Authorization.codes) else {
      throw Problem.invalidGrant
    }
    try store.remove(authorization.id, from: Authorization.codes)
    let verifier = Secret(request.codeVerifier ?? "")
    let challenge = PKCE.challenge(for: verifier, using: OpenSSLCryptography())
    guard store.now < authorization.expiresAt,
      request.clientId == Authorization.clientID,
      request.redirectUri == authorization.redirect,
      challenge == authorization.codeChallenge
    else { throw Problem.invalidGrant }

    let login = Login(
      id: store.newID("login"),
      customer: authorization.customer,
      expiresAt: store.now + (authorization.staysSignedIn ? .days(30) : .hours(8)))
    try store.put(login, in: Login.collection)
    try store.store(of: login.customer).registerDevice(of: login, from: call.request)
    var tokens = try tokens(of: login, in: store)
    tokens.idToken = try idToken(for: authorization, call)
    return tokens
  }

  /// The token before the newest works until the newest is first used, so that a lost reply signs no one out.
  /// An older one can only be a stolen copy, and ends the login.
  private static func rotate(_ refreshToken: String, in store: CustomerStore) throws -> API.Tokens {
    guard let token = try store.read(refreshToken, as: .refresh) else {
      throw Problem.invalidGrant
    }
    var login = token.login
    guard token.number >= login.generation - 1 else {
      try store.revoke(login)
      throw Problem.invalidGrant
    }
    login.generation = token.number + 1
    try store.put(login, in: Login.collection)
    return try tokens(of: login, in: store)
  }

  private static func tokens(of login: Login, in store: CustomerStore) throws -> API.Tokens {
    let expiry = Int64(store.now.timeIntervalSince1970) + Int64(accessLifetime)
    return API.Tokens(
      accessToken: try store.token(.access, of: login, number: expiry),
      refreshToken: try store.token(.refresh, of: login, number: login.generation),
      tokenType: "Bearer",
      expiresIn: accessLifetime)
  }

  private static func idToken(for authorization: Authorization, _ call: APICall) throws -> String {
    let issuedAt = Int(call.store.now.timeIntervalSince1970)
    let claims = IdentityClaims(
      iss: call.issuer,
      sub: authorization.customer,
      aud: Authorization.clientID,
      iat: issuedAt,
      exp: issuedAt + 300,
      nonce: authorization.nonce)
    let key = try SigningKey(pem: call.store.settings.signingKey)
    return try WebToken.sign(claims, with: key)
  }
}

extension Problem {
  fileprivate static let invalidGrant: Problem = Problem(
    "invalid_grant", status: 400, "The code or token is not valid. Sign in again.")
  fileprivate static let unsupportedGrant: Problem = Problem(
    "unsupported_grant_type", status: 400, "Use authorization_code or refresh_token.")
}
