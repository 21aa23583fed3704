import CoreCryptography
import Primitives

/// The secrets that tie the two halves of one sign-in together.
struct SignInAttempt {
  let verifier: Secret
  let nonce: String
  let state: String
  var redirectURI: String?
  var authSession: Secret?
  private let challenge: String

  init(entropy: any Entropy, cryptography: any Cryptography) {
    verifier = Secret(entropy.token())
    nonce = entropy.token()
    state = entropy.token()
    challenge = PKCE.challenge(for: verifier, using: cryptography)
  }

  /// The parameters that both ways of signing in send.
  func fields(staysSignedIn: Bool) -> [String: String] {
    [
      "response_type": "code",
      "scope": staysSignedIn ? "openid bank offline_access" : "openid bank",
      "nonce": nonce,
      "code_challenge": challenge,
      "code_challenge_method": "S256",
    ]
  }
}
