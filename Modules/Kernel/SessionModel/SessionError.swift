import ServiceErrors

/// Why a sign-in, an unlock or a change of passcode failed.
public enum SessionError: Error, Equatable, Sendable {
  case service(ServiceError)
  case wrongPasscode(attemptsLeft: Int)
  case mustWait(seconds: Int)
  case passcodeTooShort
  /// A new passcode or password would be guessed too soon.
  case easyToGuess
  /// A new passcode is the customer's password at the bank.
  case passcodeIsPassword
  /// A new password is the passcode of this device.
  case passwordIsPasscode
  /// So many new passwords were compared with the passcode that it must be entered again.
  case tooManyPasswords
  /// The device holds someone else's data.
  case anotherCustomer
  /// The identity provider, or the token that it issued, is not as the app needs it.
  case signIn(SignInProblem)
  /// The browser did not come back with a code in time, or the customer cancelled.
  case browserSignInFailed

  /// With no hardware key store, a stolen vault can be guessed at offline, so a PIN is not enough.
  public static let shortestPasscode: Int = 8

  /// A network or storage failure is always `service`, whichever step of a sign-in met it.
  public init(_ problem: SignInProblem) {
    if case .service(let error) = problem {
      self = .service(error)
    } else {
      self = .signIn(problem)
    }
  }
}

/// Runs work, and wraps its failure in `SessionError.service`.
public func mapToSessionError<Value>(_ work: () throws(ServiceError) -> Value) throws(SessionError) -> Value {
  do {
    return try work()
  } catch {
    throw .service(error)
  }
}
