import CoreHTTP
import CorePlatform
import Foundation
import Primitives
import ServiceErrors
import SessionModel

extension Session {
  /// A sign-in that waits for the browser to come back.
  struct BrowserSignIn {
    static let timeLimit: TimeInterval = .minutes(5)

    let pageURL: String
    let listener: any RedirectListening
  }

  /// The first half of a sign-in on the app's own screens. `verify` is the second.
  public func signIn(username: String, password: Secret, staysSignedIn: Bool) async throws(SessionError) {
    var attempt = SignInAttempt(entropy: entropy, cryptography: provider.cryptography)
    var fields = attempt.fields(staysSignedIn: staysSignedIn)
    fields["username"] = username
    fields["password"] = password.exposed
    let reply = try await challenge(fields)
    guard reply.error == "insufficient_authorization", let authSession = reply.authSession else {
      throw .service(reply.failure)
    }
    attempt.authSession = authSession
    self.attempt = attempt
  }

  public func verify(code: Secret) async throws(SessionError) {
    guard let attempt, let authSession = attempt.authSession else { throw .service(.signInNeeded) }
    let reply = try await challenge(["auth_session": authSession.exposed, "otp": code.exposed])
    if reply.error == "invalid_session" { throw .service(.signInNeeded) }
    guard let authorizationCode = reply.code else { throw .service(reply.failure) }
    try await finish(attempt, authorizationCode: authorizationCode)
  }

  /// Returns the URL of the provider's sign-in page.
  /// - Parameter closingMessage: What the browser shows after it has come back.
  public func beginBrowserSignIn(farewell closingMessage: String) async throws(SessionError) -> String {
    let endpoint: String
    do {
      endpoint = try await provider.metadata().authorization
    } catch {
      throw .service(error)
    }
    browserSignIn?.listener.cancel()
    var attempt = SignInAttempt(entropy: entropy, cryptography: provider.cryptography)
    let listener = try browser.makeListener(state: attempt.state, closingMessage: closingMessage)
    attempt.redirectURI = listener.redirectURI

    var fields = attempt.fields(staysSignedIn: false)
    fields["client_id"] = provider.clientID
    fields["redirect_uri"] = listener.redirectURI
    fields["state"] = attempt.state
    let separator = endpoint.contains("?") ? "&" : "?"
    let pageURL = endpoint + separator + Form.encode(fields)

    self.attempt = attempt
    browserSignIn = BrowserSignIn(pageURL: pageURL, listener: listener)
    return pageURL
  }

  /// Waits up to five minutes for the browser to come back.
  public func finishBrowserSignIn() async throws(SessionError) {
    guard let attempt, let signIn = browserSignIn else { throw .browserSignInFailed }
    let timer = Task { [time] in
      await time.sleep(seconds: BrowserSignIn.timeLimit)
      signIn.listener.cancel()
    }
    defer {
      timer.cancel()
      // A newer sign-in may have taken its place.
      if browserSignIn?.listener === signIn.listener { browserSignIn = nil }
    }
    guard let code = await signIn.listener.authorizationCode(from: signIn.pageURL) else {
      throw .browserSignInFailed
    }
    try await finish(attempt, authorizationCode: code)
  }

  /// Returns whether the provider confirmed that it has revoked the session.
  /// - Parameter keepingOperations: Keeps the outbox and its key for the same customer's next sign-in.
  @discardableResult
  public func signOut(keepingOperations: Bool) async throws(SessionError) -> Bool {
    _ = await refreshTask?.value
    let refreshToken = record?.refreshToken
    record?.refreshToken = nil
    // Nothing more is sent or shown from here on, however long the provider takes.
    lock(because: .requested)
    var isRevoked = false
    if let refreshToken {
      isRevoked = await provider.revoke(refreshToken)
    }

    // Locking again moves to the state that fits what is left on disk.
    defer { lock(because: .requested) }
    do {
      try storage.wipe(keepingOutbox: keepingOperations)
      // The key goes last, so a crash halfway leaves no data that cannot be opened.
      if !keepingOperations { try vault.erase() }
    } catch {
      throw .service(error)
    }
    // A vault that is left still holds the customer's id, so the sign-out must not look complete.
    guard keepingOperations || vault.condition == .absent else { throw .service(.storageUnavailable) }
    return isRevoked
  }

  private func challenge(_ fields: [String: String]) async throws(SessionError) -> OAuthReply {
    do {
      return try await provider.challenge(fields)
    } catch {
      throw .service(error)
    }
  }

  private func finish(_ attempt: SignInAttempt, authorizationCode: String) async throws(SessionError) {
    self.attempt = nil
    let (subject, tokens) = try await provider.redeem(authorizationCode, of: attempt)
    if let refusal = reasonToRefuse(subject) {
      if let refreshToken = tokens.refresh { _ = await provider.revoke(refreshToken) }
      throw refusal
    }
    record = Record(
      subject: subject,
      refreshToken: tokens.refresh,
      lastContact: time.now,
      latestSeen: time.now
    )
    try mapToSessionError(saveRecord)
    keepAccessToken(of: tokens)
    if state == .signedOut {
      enter(.choosingPasscode)
    } else {
      try activate()
    }
  }

  /// Anyone may sign in on an empty device, and only the same customer on one that holds data.
  private func reasonToRefuse(_ subject: String) -> SessionError? {
    switch state {
    case .signedOut: nil
    case .signInNeeded: record?.subject == subject ? nil : .anotherCustomer
    default: .service(.signInNeeded)
    }
  }
}
