import CoreAPI
import CoreDiagnostics
import Primitives
import ServiceErrors
import SessionModel

extension Session {
  /// Asks the provider how it lets customers sign in, and sets `offersPasswordSignIn`. A failure changes nothing: it is
  /// shown when the customer tries to sign in.
  public func discoverSignInMethods() async {
    guard let metadata = try? await provider.metadata(retry: .never) else { return }
    adopt(metadata)
  }

  /// The first half of a sign-in on the app's own screens. `verify` is the second, unless the provider wants no code.
  public func signIn(username: String, password: Secret, staysSignedIn: Bool) async throws(SessionError) {
    try await trace(.signIn(.password), success: attempt == nil ? .ok : .needsCode) { () throws(SessionError) in
      try await sendPassword(password, of: username, staysSignedIn: staysSignedIn)
    }
  }

  public func verify(code: Secret) async throws(SessionError) {
    try await trace(.signIn(.code)) { () throws(SessionError) in try await sendCode(code) }
  }

  /// Forgets an unfinished sign-in, and the password that it holds.
  public func cancelSignIn() {
    attempt = nil
    signInGeneration += 1
  }

  private func sendPassword(_ password: Secret, of username: String, staysSignedIn: Bool) async throws(SessionError) {
    cancelSignIn()
    let startedIn = signInGeneration
    let metadata = try await providerMetadata()
    adopt(metadata)
    var attempt = SignInAttempt(entropy: entropy, cryptography: provider.cryptography)
    let wantsOfflineAccess = staysSignedIn && metadata.acceptsOfflineAccess
    var fields = attempt.fields(for: provider.registration, withOfflineAccess: wantsOfflineAccess)
    fields["username"] = username
    fields["password"] = password.exposed

    let noHashes = PasswordHashes(cost: passwordHashCost, entropy: entropy)
    let hashes = try await noHashes.adding(password, using: provider.cryptography)
    attempt.credentials = SignInAttempt.Credentials(username: username, password: password, hashes: hashes)

    let reply = try await challenge(fields)
    if let code = reply.code { return try await finish(attempt, authorizationCode: code) }
    let needsCode = reply.error == "insufficient_authorization"
    guard needsCode, let authSession = reply.authSession else {
      throw .service(reply.failure)
    }
    guard startedIn == signInGeneration else { throw .service(.signInNeeded) }
    attempt.authSession = authSession
    self.attempt = attempt
  }

  private func sendCode(_ code: Secret) async throws(SessionError) {
    guard let attempt, let authSession = attempt.authSession else { throw .service(.signInNeeded) }
    // The provider has accepted an earlier code, and only the exchange failed.
    if let accepted = attempt.authorizationCode {
      return try await finish(attempt, authorizationCode: accepted.exposed)
    }

    let fields = ["auth_session": authSession.exposed, "otp": code.exposed]
    let reply = try await challenge(fields)
    if reply.error == "invalid_session" {
      cancelSignIn()
      throw .service(.signInNeeded)
    }
    // Any reply may replace the session.
    if let next = reply.authSession { self.attempt?.authSession = next }
    guard let authorizationCode = reply.code else { throw .service(reply.failure) }
    try await finish(attempt, authorizationCode: authorizationCode)
  }

  func finish(_ attempt: SignInAttempt, authorizationCode: String) async throws(SessionError) {
    self.attempt = nil
    let (subject, tokens) = try await redeem(authorizationCode, of: attempt)
    if let refusal = reasonToRefuse(subject) {
      if let refreshToken = tokens.refresh { _ = await provider.revoke(refreshToken) }
      throw refusal
    }
    record = Record(
      subject: subject,
      refreshToken: tokens.refresh,
      lastContact: time.now,
      latestSeen: time.now,
      username: attempt.credentials?.username ?? record?.username,
      passwords: attempt.credentials?.hashes ?? record?.passwords
    )
    try mapToSessionError(saveRecord)
    keepAccessToken(of: tokens)
    if state == .signedOut {
      signInPassword = attempt.credentials?.password
      enter(.choosingPasscode)
    } else {
      try activate()
    }
  }

  func providerMetadata() async throws(SessionError) -> ProviderMetadata {
    do {
      return try await provider.metadata()
    } catch {
      throw SessionError(error)
    }
  }

  private func adopt(_ metadata: ProviderMetadata) {
    let isOffered = metadata.challenge != nil
    if offersPasswordSignIn != isOffered { offersPasswordSignIn = isOffered }
  }

  private func challenge(_ fields: [String: String]) async throws(SessionError) -> OAuthReply {
    do {
      return try await provider.challenge(fields)
    } catch {
      throw SessionError(error)
    }
  }

  /// After a failure that may pass, the attempt is kept with its code, so `verify` can try the exchange again.
  private func redeem(
    _ code: String,
    of attempt: SignInAttempt
  ) async throws(SessionError) -> (subject: String, tokens: Tokens) {
    let startedIn = signInGeneration
    do {
      return try await provider.redeem(code, of: attempt)
    } catch {
      if error.isTemporary, self.attempt == nil, startedIn == signInGeneration {
        self.attempt = attempt
        self.attempt?.authorizationCode = Secret(code)
      }
      throw SessionError(error)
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
