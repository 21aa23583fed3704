import CoreHTTP
import Foundation
import Primitives
import ServiceErrors

struct Tokens {
  let access: Secret
  let lifetime: TimeInterval
  let refresh: Secret?
}

/// Any answer of the token or the challenge endpoint.
struct OAuthReply: Decodable {
  enum CodingKeys: String, CodingKey {
    case error
    case detail = "error_description"
    case authSession = "auth_session"
    case code = "authorization_code"
    case accessToken = "access_token"
    case refreshToken = "refresh_token"
    case idToken = "id_token"
    case expiresIn = "expires_in"
  }

  let error: String?
  let detail: String?
  let authSession: Secret?
  let code: String?
  let accessToken: Secret?
  let refreshToken: Secret?
  let idToken: Secret?
  let expiresIn: TimeInterval?

  init(_ response: HTTPResponse) throws(ServiceError) {
    guard let reply = try? JSON.decode(Self.self, from: response.body) else { throw .unreadableReply }
    self = reply
  }

  /// An access token is kept for 15 minutes at most, whatever the provider allows.
  var tokens: Tokens? {
    guard let accessToken else { return nil }
    let lifetime = min(expiresIn ?? .infinity, .minutes(15))
    return Tokens(access: accessToken, lifetime: lifetime, refresh: refreshToken)
  }

  var failure: ServiceError {
    guard let error else { return .unreadableReply }
    return .refused(Refusal(code: error, detail: detail ?? error))
  }
}
