/// Whether the customer is signed in and the app is unlocked.
public enum SessionState: Equatable, Sendable {
  public enum LockReason: Sendable {
    case launch, idle, requested, untrustedConnection
  }

  public enum SignInReason: Sendable {
    /// The bank refused the refresh token, or the customer signed out and kept their unsent operations.
    case sessionEnded
    case tooLongOffline
    case clockMovedBack
  }

  /// Nothing is stored.
  case signedOut
  /// Signed in, with nothing stored until there is a passcode.
  case choosingPasscode
  case locked(LockReason)
  /// Unlocked, but nothing shows until the same customer signs in online.
  case signInNeeded(SignInReason)
  case active
  /// Data is stored, but its key is damaged or out of attempts. Only erasing goes on from here.
  case unopenable
}
