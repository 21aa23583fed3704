import CoreHTTP
import Foundation
import SharedKernel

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
    accessToken.map { Tokens(access: $0, lifetime: min(expiresIn ?? .infinity, .minutes(15)), refresh: refreshToken) }
  }

  var failure: ServiceError { error.map { .refused(Refusal(code: $0, detail: detail ?? $0)) } ?? .unreadableReply }
}
