import CoreCryptography
import Primitives

/// The secrets that tie the two halves of one sign-in together.
struct SignInAttempt {
  struct Credentials {
    let username: String
    let password: Secret
    let hashes: PasswordHashes
  }

  let verifier: Secret
  let nonce: String
  let state: String
  /// Nil for a sign-in in the browser.
  var credentials: Credentials?
  var redirectURI: String?
  var authSession: Secret?
  /// Set while a code waits for another try at the token endpoint.
  var authorizationCode: Secret?
  private let challenge: String

  init(entropy: any Entropy, cryptography: any Cryptography) {
    verifier = Secret(entropy.token())
    nonce = entropy.token()
    state = entropy.token()
    challenge = PKCE.challenge(for: verifier, using: cryptography)
  }

  /// The parameters that both ways of signing in send.
  func fields(for registration: ClientRegistration, withOfflineAccess: Bool) -> [String: String] {
    var own = [
      "response_type": "code",
      "scope": registration.scope(withOfflineAccess: withOfflineAccess),
      "nonce": nonce,
      "code_challenge": challenge,
      "code_challenge_method": "S256",
    ]
    own["prompt"] = registration.prompt(withOfflineAccess: withOfflineAccess)
    return own.merging(registration.authorizationParameters) { own, _ in own }
  }
}
