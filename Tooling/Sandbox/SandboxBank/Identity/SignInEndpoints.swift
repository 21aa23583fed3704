import CoreCryptography
import CoreHTTP
import Foundation
import LinuxCrypto
import Primitives

/// Discovery, and the authorization challenge endpoint that the app's own screens use.
enum SignInEndpoints {
  static let all: [Endpoint] = [
    .json("GET", "/.well-known/openid-configuration", .anyone, discovery),
    .json("GET", "/oauth/keys", .anyone, signingKeys),
    .oauth("/oauth/challenge", challenge),
  ]

  private static func discovery(_ call: APICall) -> API.Discovery {
    API.Discovery(
      issuer: call.issuer,
      authorizationEndpoint: call.issuer + "/oauth/authorize",
      authorizationChallengeEndpoint: call.issuer + "/oauth/challenge",
      tokenEndpoint: call.issuer + "/oauth/token",
      revocationEndpoint: call.issuer + "/oauth/revoke",
      jwksUri: call.issuer + "/oauth/keys",
      responseTypesSupported: ["code"],
      subjectTypesSupported: ["public"],
      idTokenSigningAlgValuesSupported: ["ES256"],
      codeChallengeMethodsSupported: ["S256"])
  }

  private static func signingKeys(_ call: APICall) throws -> API.Keys {
    let key = try SigningKey(pem: call.store.settings.signingKey).webKey
    let fields = try JSON.decode([String: API.JSONValue].self, from: JSON.encode(key))
    return API.Keys(keys: [fields])
  }

  /// The password gives an `auth_session`, and that with a one-time code gives an authorization code.
  private static func challenge(_ call: APICall) throws -> HTTPResponse {
    let store = call.store
    let request = try call.form(API.SignInFromAppRequest.self)
    guard let session = request.authSession else {
      let authorization = try Authorization(call.request.form)
      let customer = try store.verify(username: request.username, password: request.password)
      let session = try store.issue(authorization, to: customer, in: Authorization.challenges)
      let reply = API.OAuthError(error: "insufficient_authorization", authSession: session)
      return .json(reply, status: 400)
    }
    guard let begun = try store.find(session, in: Authorization.challenges),
      store.now < begun.expiresAt
    else {
      throw Problem("invalid_session", status: 400, "The sign-in has timed out. Start again.")
    }
    try store.verify(begun.customer, code: request.otp ?? "")
    try store.remove(session, from: Authorization.challenges)
    let code = try store.issue(begun, to: begun.customer, in: Authorization.codes)
    return .json(API.Code(authorizationCode: code))
  }
}

extension Endpoint {
  /// Takes a form, and refuses in OAuth's format.
  static func oauth(_ path: String, _ respond: @escaping Handler<HTTPResponse>) -> Endpoint {
    Endpoint("POST", path, .anyone) { call in
      do {
        return try respond(call)
      } catch let problem as Problem {
        let reply = API.OAuthError(error: problem.code, errorDescription: problem.detail(call.locale))
        return .json(reply, status: 400)
      }
    }
  }
}

extension APICall {
  /// The address that the bank was reached at, so that its port may change.
  var issuer: String { "https://" + (request.headers["host"] ?? "127.0.0.1") }
}
