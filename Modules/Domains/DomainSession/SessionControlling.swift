import Primitives
import SessionModel

/// Signing in, unlocking and signing out. The app adapts its session to this.
@MainActor
public protocol SessionControlling: AnyObject, Sendable {
  /// Observable.
  var state: SessionState { get }
  /// False once the provider is known to sign customers in only through a browser. Observable.
  var offersPasswordSignIn: Bool { get }
  /// Whether the passcode that unlocked the app is easy to guess, or is the customer's password. Observable.
  var needsBetterPasscode: Bool { get }

  /// Asks the provider how it lets customers sign in.
  func discoverSignInMethods() async
  /// The first half of a sign-in. `verify` is the second.
  func signIn(username: String, password: Secret, staysSignedIn: Bool) async throws(SessionError)
  func verify(code: Secret) async throws(SessionError)
  /// Forgets an unfinished sign-in, and the password that it holds.
  func cancelSignIn()

  /// Returns the address for the customer to open. `finishBrowserSignIn` waits for the browser to come back.
  /// - Parameter closingMessage: What the browser shows after it has come back.
  func beginBrowserSignIn(closingMessage: String) async throws(SessionError) -> String
  func finishBrowserSignIn() async throws(SessionError)

  /// The rule for a new password. The customer's username and the bank's name are added to their own words.
  func isEasyToGuess(_ secret: Secret, ownWords: [String]) -> Bool
  /// Keeps the passcode from becoming the password. False while the app is locked.
  /// Each answer tests a guess at the passcode, so it throws `tooManyPasswords` after a few, until the next unlock.
  func isPasscode(_ secret: Secret) throws(SessionError) -> Bool
  /// Keeps a password from becoming the passcode. Call it before a change of password is sent.
  func notePassword(_ password: Secret) async throws(SessionError)

  /// Sets the first passcode.
  func choosePasscode(_ passcode: Secret) async throws(SessionError)
  func changePasscode(from old: Secret, to new: Secret) async throws(SessionError)
  func unlock(passcode: Secret) async throws(SessionError)
  func lock(because reason: SessionState.LockReason)

  /// Revokes the session and wipes the device. With `keepingOperations`, the outbox stays under the passcode for the
  /// same customer's next sign-in. Returns whether the bank confirmed the revocation.
  @discardableResult
  func signOut(keepingOperations: Bool) async throws(SessionError) -> Bool
}
