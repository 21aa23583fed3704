/// What stands between a person and their data.
public enum SessionState: Equatable, Sendable {
  public enum LockReason: Sendable {
    case launch, idle, requested, untrustedConnection
  }

  public enum SignInReason: Sendable {
    /// The bank refused the refresh token, or the person signed out and kept their unsent operations.
    case sessionEnded
    case tooLongOffline
    case clockMovedBack
  }

  /// Nothing is stored.
  case signedOut
  /// Signed in, with nothing stored until there is a passcode.
  case choosingPasscode
  case locked(LockReason)
  /// Unlocked, but nothing shows until the same person signs in online.
  case signInNeeded(SignInReason)
  case active
  /// Data is stored, but its key is damaged or out of attempts. Only erasing goes on from here.
  case unopenable
}

public enum SessionError: Error, Equatable, Sendable {
  case service(ServiceError)
  case wrongPasscode(attemptsLeft: Int)
  case mustWait(seconds: Int)
  case passcodeTooShort
  /// The device holds someone else's data.
  case anotherCustomer
  /// The provider's answer failed a check of its signature, audience, nonce or time.
  case invalidIdentity
  case browserSignInFailed

  /// With no hardware key store, a stolen vault can be guessed at offline, so a PIN is not enough.
  public static let shortestPasscode: Int = 8
}

/// Runs work whose failure is the session's failure.
public func serving<Value>(_ work: () throws(ServiceError) -> Value) throws(SessionError) -> Value {
  do { return try work() } catch { throw .service(error) }
}
