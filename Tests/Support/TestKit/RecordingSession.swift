import DomainSession
import Primitives
import SessionModel

/// A session that records what is asked of it.
@MainActor
public final class RecordingSession: SessionControlling {
  public enum Call: Equatable {
    case signIn(username: String, password: String, staysSignedIn: Bool)
    case verify(code: String)
    case beginBrowserSignIn(closingMessage: String)
    case finishBrowserSignIn
    case choosePasscode(String)
    case changePasscode(from: String, to: String)
    case notePassword(String)
    case unlock(passcode: String)
    case lock
    case signOut(keepingOperations: Bool)
  }

  public static let browserURL: String = "https://bank.test/authorize"

  public var state: SessionState = .signedOut
  public let offersPasswordSignIn: Bool = true
  public let needsBetterPasscode: Bool = false
  /// What `isEasyToGuess` answers.
  public var findsSecretsEasy: Bool = false
  /// What `isPasscode` recognizes.
  public var passcode: Secret?
  /// While it is set, every call that can fail throws it.
  public var failure: SessionError?
  public private(set) var calls: [Call] = []

  public init() {}

  public func discoverSignInMethods() {}

  public func signIn(username: String, password: Secret, staysSignedIn: Bool) throws(SessionError) {
    try record(.signIn(username: username, password: password.exposed, staysSignedIn: staysSignedIn))
  }

  public func verify(code: Secret) throws(SessionError) {
    try record(.verify(code: code.exposed))
  }

  public func cancelSignIn() {}

  public func beginBrowserSignIn(closingMessage: String) throws(SessionError) -> String {
    try record(.beginBrowserSignIn(closingMessage: closingMessage))
    return Self.browserURL
  }

  public func finishBrowserSignIn() throws(SessionError) {
    try record(.finishBrowserSignIn)
  }

  public func isEasyToGuess(_ secret: Secret, ownWords: [String]) -> Bool { findsSecretsEasy }

  public func isPasscode(_ secret: Secret) -> Bool { secret == passcode }

  public func notePassword(_ password: Secret) throws(SessionError) {
    try record(.notePassword(password.exposed))
  }

  public func choosePasscode(_ passcode: Secret) throws(SessionError) {
    try record(.choosePasscode(passcode.exposed))
  }

  public func changePasscode(from old: Secret, to new: Secret) throws(SessionError) {
    try record(.changePasscode(from: old.exposed, to: new.exposed))
  }

  public func unlock(passcode: Secret) throws(SessionError) {
    try record(.unlock(passcode: passcode.exposed))
  }

  public func lock(because reason: SessionState.LockReason) {
    calls.append(.lock)
  }

  public func signOut(keepingOperations: Bool) throws(SessionError) -> Bool {
    try record(.signOut(keepingOperations: keepingOperations))
    return true
  }

  private func record(_ call: Call) throws(SessionError) {
    calls.append(call)
    if let failure { throw failure }
  }
}
