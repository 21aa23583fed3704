import CoreCryptography
import CoreHTTP
import Foundation
import LinuxCrypto
import SharedKernel

/// A sign-in that is under way. It is stored by its `auth_session`, and then by its authorization code.
struct Authorization: Document {
  static let challenges: Shelf<Authorization> = .hidden("challenges", isShared: true)
  static let codes: Shelf<Authorization> = .hidden("codes", isShared: true)

  var id: String = ""
  var customer: String = ""
  var expiresAt: Date = .distantPast
  let codeChallenge: String
  let nonce: String?
  let redirect: String?
  let staysSignedIn: Bool

  init(_ fields: [String: String]) throws {
    guard fields["client_id"] == SignIn.clientID else {
      throw Problem("invalid_client", status: 400, "The client_id is unknown.")
    }
    guard fields["code_challenge_method"] == "S256", let challenge = fields["code_challenge"], challenge.count == 43
    else {
      throw Problem("invalid_request", status: 400, "PKCE with S256 is required.")
    }
    codeChallenge = challenge
    nonce = fields["nonce"]
    redirect = fields["redirect_uri"]
    staysSignedIn = fields["scope"]?.split(separator: " ").contains("offline_access") == true
  }

  /// Stores it under a new secret, and returns that.
  func issue(for customer: String, on shelf: Shelf<Authorization>, at desk: Desk) throws -> String {
    var issued = self
    (issued.id, issued.customer, issued.expiresAt) = (desk.bank.entropy.token(), customer, desk.now + .minutes(5))
    try desk.put(issued, in: shelf)
    return issued.id
  }
}

/// Discovery, and the authorization challenge endpoint that the app's own screens use.
enum SignIn {
  static let clientID: String = "bankapp"

  static let endpoints: [Endpoint] = [
    Endpoint("GET", "/.well-known/openid-configuration", .anyone) { call in
      let issuer = call.issuer
      let addresses = [
        "issuer": "", "authorization_endpoint": "/oauth/authorize",
        "authorization_challenge_endpoint": "/oauth/challenge",
        "token_endpoint": "/oauth/token", "revocation_endpoint": "/oauth/revoke", "jwks_uri": "/oauth/keys",
      ]
      let lists = [
        "response_types_supported": ["code"], "subject_types_supported": ["public"],
        "id_token_signing_alg_values_supported": ["ES256"], "code_challenge_methods_supported": ["S256"],
      ]
      let document = addresses.mapValues { issuer + $0 as Any }.merging(lists) { first, _ in first }
      return HTTPResponse(200, type: "application/json", body: try JSONSerialization.data(withJSONObject: document))
    },
    .json("GET", "/oauth/keys", .anyone) { ["keys": [try SigningKey(pem: $0.desk.charter.signingKey).webKey]] },
    .oauth("/oauth/challenge") { call, form in
      guard let session = form["auth_session"] else {
        let authorization = try Authorization(form)
        let customer = try call.desk.verify(username: form["username"] ?? "", password: form["password"] ?? "")
        let session = try authorization.issue(for: customer, on: Authorization.challenges, at: call.desk)
        return .json(["error": "insufficient_authorization", "auth_session": session], status: 400)
      }
      guard let begun = try call.desk.find(session, in: Authorization.challenges), call.desk.now < begun.expiresAt
      else {
        throw Problem("invalid_session", status: 400, "The sign-in has timed out. Start again.")
      }
      try call.desk.verify(begun.customer, code: form["otp"] ?? "")
      try call.desk.remove(session, from: Authorization.challenges)
      return .json(["authorization_code": try begun.issue(for: begun.customer, on: Authorization.codes, at: call.desk)])
    },
  ]
}

extension Endpoint {
  /// Takes a form, and refuses the way that OAuth does.
  static func oauth(_ path: String, _ respond: @escaping @Sendable (Call, [String: String]) throws -> HTTPResponse)
    -> Endpoint
  {
    Endpoint("POST", path, .anyone) { call in
      do { return try respond(call, call.request.form) } catch let problem as Problem {
        return .json(["error": problem.code, "error_description": problem.detail(call.locale)], status: 400)
      }
    }
  }
}

extension Call {
  /// The bank is whatever address it was reached at, so it may change its port.
  var issuer: String { "https://" + (request.headers["host"] ?? "127.0.0.1") }
}
