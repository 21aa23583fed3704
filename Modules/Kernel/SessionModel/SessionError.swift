import ServiceErrors

/// Why a sign-in, an unlock or a change of passcode failed.
public enum SessionError: Error, Equatable, Sendable {
  case service(ServiceError)
  case wrongPasscode(attemptsLeft: Int)
  case mustWait(seconds: Int)
  case passcodeTooShort
  /// The device holds someone else's data.
  case anotherCustomer
  /// The provider's answer failed a check of its signature, audience, nonce or time. `SignInProblem` says which.
  case invalidIdentity
  case browserSignInFailed

  /// With no hardware key store, a stolen vault can be guessed at offline, so a PIN is not enough.
  public static let shortestPasscode: Int = 8
}

/// Runs work, and wraps its failure in `SessionError.service`.
public func mapToSessionError<Value>(_ work: () throws(ServiceError) -> Value) throws(SessionError) -> Value {
  do {
    return try work()
  } catch {
    throw .service(error)
  }
}
