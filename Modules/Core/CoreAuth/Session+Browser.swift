import CoreDiagnostics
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

  /// Returns the URL of the provider's sign-in page.
  /// - Parameter closingMessage: What the browser shows after it has come back.
  public func beginBrowserSignIn(closingMessage: String) async throws(SessionError) -> String {
    try await trace(.signIn(.browserStart), success: .needsCode) { () throws(SessionError) in
      try await prepareBrowserSignIn(closingMessage: closingMessage)
    }
  }

  private func prepareBrowserSignIn(closingMessage: String) async throws(SessionError) -> String {
    let metadata = try await providerMetadata()
    browserSignIn?.listener.cancel()
    var attempt = SignInAttempt(entropy: entropy, cryptography: provider.cryptography)
    let listener: any RedirectListening
    do {
      listener = try browser.makeListener(state: attempt.state, closingMessage: closingMessage)
    } catch {
      throw SessionError(error)
    }
    attempt.redirectURI = listener.redirectURI

    // Many providers give no refresh token without it, and each lock would then end the session.
    var fields = attempt.fields(for: provider.registration, withOfflineAccess: metadata.acceptsOfflineAccess)
    fields["client_id"] = provider.registration.clientID
    fields["redirect_uri"] = listener.redirectURI
    fields["state"] = attempt.state
    let separator = metadata.authorization.contains("?") ? "&" : "?"
    let pageURL = metadata.authorization + separator + Form.encode(fields)

    self.attempt = attempt
    browserSignIn = BrowserSignIn(pageURL: pageURL, listener: listener)
    return pageURL
  }

  /// Waits up to five minutes for the browser to come back.
  public func finishBrowserSignIn() async throws(SessionError) {
    guard let attempt, let signIn = browserSignIn else { throw .browserSignInFailed }
    let parameters = await redirectParameters(of: signIn)
    try await trace(.signIn(.browserReturn)) { () throws(SessionError) in
      try await finish(attempt, redirectParameters: parameters)
    }
  }

  private func finish(
    _ attempt: SignInAttempt,
    redirectParameters parameters: [String: String]
  ) async throws(SessionError) {
    if let code = parameters["error"] {
      let description = parameters["error_description"]
      let refusal = Refusal(oauthError: code, description: description)
      throw .signIn(.refusedInBrowser(refusal))
    }
    guard let code = parameters["code"] else { throw .browserSignInFailed }
    try await finish(attempt, authorizationCode: code)
  }

  /// Empty if the browser does not come back in time, or the task is cancelled.
  private func redirectParameters(of signIn: BrowserSignIn) async -> [String: String] {
    let timer = Task { [time] in
      await time.sleep(seconds: BrowserSignIn.timeLimit)
      signIn.listener.cancel()
    }
    defer {
      timer.cancel()
      signIn.listener.cancel()
      // A newer sign-in may have taken its place.
      if browserSignIn?.listener === signIn.listener { browserSignIn = nil }
    }
    let parameters = await withTaskCancellationHandler {
      await signIn.listener.redirectParameters(from: signIn.pageURL)
    } onCancel: {
      signIn.listener.cancel()
    }
    // A redirect that arrives as the customer cancels signs no one in.
    return Task.isCancelled ? [:] : parameters ?? [:]
  }
}
