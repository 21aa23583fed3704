import ServiceErrors

/// What went wrong between the app and the identity provider. A session throws it as `SessionError.signIn`.
public enum SignInProblem: Error, Equatable, Sendable {
  case service(ServiceError)

  /// No discovery document is at the issuer's address, or it lacks an HTTPS endpoint that the app needs.
  case noProvider(issuer: String)
  /// The discovery document belongs to another issuer than the profile names.
  case discoveryOfOtherIssuer(found: String, expected: String)
  /// The answer was not OAuth's, so a firewall, a proxy or an error page gave it.
  case unexpectedReply(status: Int)
  case passwordNotOffered
  case redirectPortInUse(Int)
  /// The provider sent the browser back with an `error`.
  case refusedInBrowser(Refusal)
  /// The token endpoint would not exchange the authorization code.
  case codeRefused(Refusal)
  case unsupportedTokenType(String)

  case missingIDToken
  case malformedIDToken
  case unsupportedAlgorithm(String)
  /// The provider publishes no key that may check a signature of this algorithm.
  case noSigningKey(algorithm: String)
  case wrongSignature
  case wrongIssuer(found: String, expected: String)
  case wrongAudience(clientID: String)
  case wrongNonce
  /// By this device's clock, the ID token has expired or is not valid yet.
  case outsideValidity

  /// Whether the same step may work if it is tried again. After any other problem the sign-in starts over.
  public var isTemporary: Bool {
    switch self {
    case .service, .unexpectedReply: true
    default: false
    }
  }
}
