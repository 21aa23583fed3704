import CoreSecurity
import SharedKernel

/// The secrets that tie the two halves of one sign-in together.
struct SignInAttempt {
  let verifier: Secret
  let nonce: String
  let state: String
  var redirect: String?
  var authSession: Secret?

  init(entropy: any Entropy) {
    verifier = Secret(entropy.token())
    nonce = entropy.token()
    state = entropy.token()
  }

  /// What both ways of signing in ask for.
  func fields(staysSignedIn: Bool) -> [String: String] {
    [
      "response_type": "code", "scope": "openid bank" + (staysSignedIn ? " offline_access" : ""), "nonce": nonce,
      "code_challenge": PKCE.challenge(for: verifier), "code_challenge_method": "S256",
    ]
  }
}
