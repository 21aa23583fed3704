import Observation

/// How the last sign-out went. It outlives the sign-out screen, so that the sign-in screen can show it.
@MainActor @Observable
final class SignOutResult {
  /// Whether the bank confirmed that the session is revoked. Nil if there is nothing to show.
  var wasRevoked: Bool?
}
