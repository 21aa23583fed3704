import CoreHTTP
import Foundation
import Primitives
import ServiceErrors
import SessionModel

struct Tokens {
  let access: Secret
  let lifetime: TimeInterval
  let refresh: Secret?
}

/// Any answer of the token or the challenge endpoint.
struct OAuthReply: Decodable {
  /// In JSON, a number or a string of digits. Anything else counts as not given.
  private struct Lifetime: Decodable {
    let seconds: TimeInterval?

    init(from decoder: any Decoder) {
      let text = try? String(from: decoder)
      let number = text.flatMap(TimeInterval.init) ?? (try? TimeInterval(from: decoder))
      seconds = number.flatMap { $0 > 0 ? $0 : nil }
    }
  }

  private enum CodingKeys: String, CodingKey {
    case error
    case detail = "error_description"
    case authSession = "auth_session"
    case code = "authorization_code"
    case tokenType = "token_type"
    case accessToken = "access_token"
    case refreshToken = "refresh_token"
    case idToken = "id_token"
    case expiresIn = "expires_in"
  }

  /// The errors after which a refresh token will never work. Gateways also send JSON with an `error`, such as
  /// "Forbidden", so having one is not enough.
  private static let finalErrors: Set<String> = [
    "invalid_grant", "invalid_token", "token_inactive", "access_denied",
    "interaction_required", "login_required", "consent_required", "mfa_required",
  ]
  /// The errors that blame the app's registration, which the bank may yet repair.
  private static let registrationErrors: Set<String> = [
    "invalid_client", "unauthorized_client", "invalid_scope", "invalid_request", "unsupported_grant_type",
  ]

  let error: String?
  let authSession: Secret?
  let code: String?
  let tokenType: String?
  let idToken: Secret?
  private let detail: String?
  private let accessToken: Secret?
  private let refreshToken: Secret?
  private let expiresIn: Lifetime?

  init(_ response: HTTPResponse) throws(SignInProblem) {
    guard let reply = try? JSON.decode(Self.self, from: response.body),
      reply.error != nil || reply.code != nil || reply.tokens != nil
    else { throw .unexpectedReply(status: response.status) }
    self = reply
  }

  /// An access token is kept for 15 minutes at most, whatever the provider allows.
  var tokens: Tokens? {
    guard let accessToken, !accessToken.exposed.isEmpty else { return nil }
    let lifetime = min(expiresIn?.seconds ?? .infinity, .minutes(15))
    let refresh = refreshToken?.exposed.isEmpty == false ? refreshToken : nil
    return Tokens(access: accessToken, lifetime: lifetime, refresh: refresh)
  }

  var refusal: Refusal? {
    error.map { Refusal(oauthError: $0, description: detail) }
  }

  var failure: ServiceError {
    refusal.map(ServiceError.refused) ?? .unreadableReply
  }

  var isGrantRevoked: Bool { Self.finalErrors.contains(error ?? "") }
  var isRegistrationError: Bool { Self.registrationErrors.contains(error ?? "") }
}

extension Refusal {
  /// Some providers follow a description's sentence with lines of trace ids, which are left out.
  init(oauthError code: String, description: String?) {
    let firstLine = description?.split(whereSeparator: \.isNewline).first
    self.init(code: code, detail: firstLine.map(String.init) ?? code)
  }
}
