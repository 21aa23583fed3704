import CoreHTTP
import SharedKernel

extension Session {
  public func signIn(username: String, password: Secret, staysSignedIn: Bool) async throws(SessionError) {
    var attempt = SignInAttempt(entropy: entropy)
    var fields = attempt.fields(staysSignedIn: staysSignedIn)
    (fields["username"], fields["password"]) = (username, password.exposed)
    let reply = try await challenge(fields)
    guard reply.error == "insufficient_authorization", let session = reply.authSession else {
      throw .service(reply.failure)
    }
    attempt.authSession = session
    self.attempt = attempt
  }

  public func verify(code: Secret) async throws(SessionError) {
    guard let attempt, let session = attempt.authSession else { throw .service(.signInNeeded) }
    let reply = try await challenge(["auth_session": session.exposed, "otp": code.exposed])
    if reply.error == "invalid_session" { throw .service(.signInNeeded) }
    guard let code = reply.code else { throw .service(reply.failure) }
    try await finish(attempt, code: code)
  }

  /// - Parameter farewell: What the browser shows when it has come back.
  public func beginBrowserSignIn(farewell: String) async throws(SessionError) -> String {
    let endpoint: String
    do { endpoint = try await provider.metadata().authorization } catch { throw .service(error) }
    redirect?.cancel()
    var attempt = SignInAttempt(entropy: entropy)
    let listener = try LoopbackRedirect(state: attempt.state, farewell: farewell)
    attempt.redirect = listener.address
    (self.attempt, redirect) = (attempt, listener)
    var fields = attempt.fields(staysSignedIn: false)
    (fields["client_id"], fields["redirect_uri"], fields["state"]) = (
      provider.clientID, listener.address, attempt.state
    )
    return endpoint + (endpoint.contains("?") ? "&" : "?") + Form.encode(fields)
  }

  public func finishBrowserSignIn() async throws(SessionError) {
    guard let attempt, let listener = redirect else { throw .browserSignInFailed }
    defer { if redirect === listener { redirect = nil } }
    guard let code = await listener.code(within: .minutes(5), on: time) else { throw .browserSignInFailed }
    try await finish(attempt, code: code)
  }

  @discardableResult
  public func signOut(keepingOperations: Bool) async throws(SessionError) -> Bool {
    _ = await refreshing?.value
    let token = record?.refreshToken
    record?.refreshToken = nil
    // Nothing more is sent or shown from here on, however long the bank takes.
    lock(because: .requested)
    let isRevoked = if let token { await provider.revoke(token) } else { false }
    defer { lock(because: .requested) }
    try serving { () throws(ServiceError) in try storage.wipe(keepingOutbox: keepingOperations) }
    return isRevoked
  }

  private func challenge(_ fields: [String: String]) async throws(SessionError) -> OAuthReply {
    do { return try await provider.challenge(fields) } catch { throw .service(error) }
  }

  private func finish(_ attempt: SignInAttempt, code: String) async throws(SessionError) {
    self.attempt = nil
    let (subject, tokens) = try await provider.redeem(code, of: attempt)
    let isReturning = if case .signInNeeded = state { true } else { false }
    guard isReturning ? record?.subject == subject : state == .signedOut else {
      if let token = tokens.refresh { _ = await provider.revoke(token) }
      throw isReturning ? .anotherCustomer : .service(.signInNeeded)
    }
    record = Record(subject: subject, refreshToken: tokens.refresh, lastContact: time.now, latestSeen: time.now)
    try serving(save)
    keep(tokens)
    if isReturning { try activate() } else { enter(.choosingPasscode) }
  }
}
