import SessionModel

/// Receives the redirect that ends a sign-in in the browser (RFC 8252).
public protocol BrowserRedirecting: Sendable {
  /// - Parameters:
  ///   - state: A redirect counts only if its `state` parameter equals this.
  ///   - closingMessage: What to show in a browser that stays open after the redirect.
  func makeListener(state: String, closingMessage: String) throws(SessionError) -> any RedirectListening
}

/// Waits for the redirect of one sign-in.
public protocol RedirectListening: AnyObject, Sendable {
  /// The `redirect_uri` to send to the identity provider.
  var redirectURI: String { get }

  /// Returns the redirect's `code`, or nil if the provider sent an error or the wait was cancelled.
  /// - Parameter pageURL: The provider's page. The screen shows it as a link, and an adapter may also open it.
  func authorizationCode(from pageURL: String) async -> String?

  /// Ends the wait, whether or not it has begun.
  func cancel()
}
