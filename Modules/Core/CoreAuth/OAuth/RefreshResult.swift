import CoreHTTP
import ServiceErrors
import SessionModel

/// What the token endpoint's answer says about a refresh token.
enum RefreshResult {
  case renewed(Tokens)
  /// The provider has said, in OAuth's terms, that the token will never work. Nothing else erases it.
  case revoked
  /// The token does not work now, and may again. The customer can sign in, and it is tried again at the next unlock.
  case declined

  /// Throws if the answer may not be the provider's own, such as a firewall's page.
  init(_ response: HTTPResponse) throws(ServiceError) {
    // Glewlwyd refuses a token with a bare 400.
    if response.status == 400, response.body.isEmpty {
      self = .declined
      return
    }
    guard let reply = try? OAuthReply(response) else { throw .bankUnavailable }
    if response.isSuccess, let tokens = reply.tokens {
      self = .renewed(tokens)
    } else if reply.isGrantRevoked {
      self = .revoked
    } else if reply.isRegistrationError {
      self = .declined
    } else {
      throw .bankUnavailable
    }
  }
}
