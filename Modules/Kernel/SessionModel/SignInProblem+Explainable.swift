import Localization
import ServiceErrors

extension SignInProblem: Explainable {
  public func explanation(_ locale: LocaleID) -> String {
    let strings = SessionModelStrings(locale: locale.foundation)
    return switch self {
    case .service(let error): error.explanation(locale)
    case .noProvider(let issuer): strings.signInNoProvider(issuer)
    case .discoveryOfOtherIssuer(let found, let expected): strings.signInDiscoveryOfOtherIssuer(found, expected)
    case .unexpectedReply(let status): strings.signInUnexpectedReply(String(status))
    case .passwordNotOffered: strings.signInPasswordNotOffered
    case .redirectPortInUse(let port): strings.signInRedirectPortInUse(String(port))
    case .refusedInBrowser(let refusal), .codeRefused(let refusal): strings.signInRefused(refusal.detailAndCode)
    case .unsupportedTokenType(let type): strings.signInUnsupportedTokenType(type)
    case .missingIDToken: strings.signInMissingIDToken
    case .malformedIDToken: strings.signInMalformedIDToken
    case .unsupportedAlgorithm(let algorithm): strings.signInUnsupportedAlgorithm(algorithm)
    case .noSigningKey(let algorithm): strings.signInNoSigningKey(algorithm)
    case .wrongSignature: strings.signInWrongSignature
    case .wrongIssuer(let found, let expected): strings.signInWrongIssuer(found, expected)
    case .wrongAudience(let clientID): strings.signInWrongAudience(clientID)
    case .wrongNonce: strings.signInWrongNonce
    case .outsideValidity: strings.signInOutsideValidity
    }
  }
}

extension Refusal {
  fileprivate var detailAndCode: String { detail == code ? code : "\(detail) (\(code))" }
}
