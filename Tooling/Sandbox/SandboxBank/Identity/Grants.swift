import CoreCryptography
import CoreHTTP
import Foundation
import LinuxCrypto
import SharedKernel

/// One signed-in device. Removing it ends its tokens at once.
struct Login: Document {
  static let shelf: Shelf<Login> = .hidden("logins", isShared: true)

  let id: String
  let customer: String
  let expiresAt: Date
  /// The number of the newest refresh token.
  var generation: Int64 = 0
  /// Raised to end every access token that is out.
  var accessEpoch: Int64 = 0
}

/// Tokens. Each is `login.number.mac`, so the bank stores none, and a repeated refresh gives the same successor.
enum Grants {
  private struct Reply: Encodable {
    enum CodingKeys: String, CodingKey {
      case access = "access_token"
      case refresh = "refresh_token"
      case identity = "id_token"
      case type = "token_type"
      case lifetime = "expires_in"
    }

    let access: String
    let refresh: String
    var identity: String?
    let type: String = "Bearer"
    let lifetime: Int = 900
  }

  private struct Claims: Encodable {
    let iss: String
    let sub: String
    let aud: String = SignIn.clientID
    let iat: Int
    let exp: Int
    let nonce: String?
  }

  private static let invalid: Problem = Problem(
    "invalid_grant", status: 400, "The code or token is not valid. Sign in again.")

  static let endpoints: [Endpoint] = [
    .oauth("/oauth/token") { call, form in
      switch form["grant_type"] {
      case "authorization_code": .json(try redeem(form, call))
      case "refresh_token": .json(try rotate(form["refresh_token"] ?? "", at: call.desk))
      default: throw Problem("unsupported_grant_type", status: 400, "Use authorization_code or refresh_token.")
      }
    },
    .oauth("/oauth/revoke") { call, form in
      if let (login, _) = try call.desk.read(form["token"] ?? "", as: { _ in "refresh" }) {
        try call.desk.revoke(login)
      }
      return .json(Nothing())
    },
  ]

  private static func redeem(_ form: [String: String], _ call: Call) throws -> Reply {
    let desk = call.desk
    guard let grant = try desk.find(form["code"] ?? "", in: Authorization.codes) else { throw invalid }
    try desk.remove(grant.id, from: Authorization.codes)
    guard desk.now < grant.expiresAt, form["client_id"] == SignIn.clientID, form["redirect_uri"] == grant.redirect,
      PKCE.challenge(for: Secret(form["code_verifier"] ?? "")) == grant.codeChallenge
    else { throw invalid }
    let login = Login(
      id: desk.newID("login"), customer: grant.customer,
      expiresAt: desk.now + (grant.staysSignedIn ? .days(30) : .hours(8)))
    try desk.put(login, in: Login.shelf)
    try desk.serving(grant.customer).register(login, from: call.request)
    let issued = Int(desk.now.timeIntervalSince1970)
    var reply = try tokens(of: login, at: desk)
    reply.identity = try WebToken.sign(
      Claims(iss: call.issuer, sub: grant.customer, iat: issued, exp: issued + 300, nonce: grant.nonce),
      with: SigningKey(pem: desk.charter.signingKey))
    return reply
  }

  /// The token before the newest works until the newest is first used, so that a lost reply signs no one out.
  /// An older one can only be a stolen copy, and ends the login.
  private static func rotate(_ token: String, at desk: Desk) throws -> Reply {
    guard var (login, generation) = try desk.read(token, as: { _ in "refresh" }) else { throw invalid }
    guard generation >= login.generation - 1 else {
      try desk.revoke(login)
      throw invalid
    }
    generation += 1
    login.generation = generation
    try desk.put(login, in: Login.shelf)
    return try tokens(of: login, at: desk)
  }

  private static func tokens(of login: Login, at desk: Desk) throws -> Reply {
    Reply(
      access: try desk.token("access\(login.accessEpoch)", login.id, Int64(desk.now.timeIntervalSince1970) + 900),
      refresh: try desk.token("refresh", login.id, login.generation))
  }
}

extension Desk {
  func authenticate(_ request: HTTPRequest) throws -> Login {
    guard let header = request.headers["authorization"], header.lowercased().hasPrefix("bearer "),
      let (login, expiry) = try read(String(header.dropFirst(7)), as: { "access\($0.accessEpoch)" }),
      now.timeIntervalSince1970 < TimeInterval(expiry)
    else { throw Problem("invalid_token", status: 401, "The access token is missing, expired or revoked.") }
    return login
  }

  func revoke(_ login: Login) throws {
    try remove(login.id, from: Login.shelf)
    try (login.customer == owner ? self : serving(login.customer)).remove(login.id, from: Device.shelf)
  }

  func revokeLogins(of customer: String, except kept: String? = nil) throws {
    for login in try all(Login.shelf) where login.customer == customer && login.id != kept { try revoke(login) }
  }

  fileprivate func token(_ purpose: String, _ login: String, _ number: Int64) throws -> String {
    "\(login).\(number)."
      + KeyedHash(key: try charter.tokenKey).code(for: "\(purpose).\(login).\(number)".data).base64URL
  }

  fileprivate func read(_ token: String, as purpose: (Login) -> String) throws -> (login: Login, number: Int64)? {
    let parts = token.split(separator: ".").map(String.init)
    guard parts.count == 3, let number = Int64(parts[1]), let login = try find(parts[0], in: Login.shelf),
      now < login.expiresAt,
      Digest.areEqual(token.data, try self.token(purpose(login), login.id, number).data)
    else { return nil }
    return (login, number)
  }
}
