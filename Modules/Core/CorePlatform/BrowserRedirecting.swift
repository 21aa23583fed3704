import SessionModel

/// Receives the redirect that ends a sign-in in the browser (RFC 8252).
public protocol BrowserRedirecting: Sendable {
  /// - Parameters:
  ///   - state: A redirect counts only if its `state` parameter equals this.
  ///   - closingMessage: What to show in a browser that stays open after the redirect.
  func makeListener(state: String, closingMessage: String) throws(SignInProblem) -> any RedirectListening
}

/// Waits for the redirect of one sign-in.
public protocol RedirectListening: AnyObject, Sendable {
  /// The `redirect_uri` to send to the identity provider.
  var redirectURI: String { get }

  /// Returns the redirect's query, decoded, which has a `code` or an `error`. Nil if the wait was cancelled.
  /// - Parameter pageURL: The provider's page. The screen shows it as a link, and an adapter may also open it.
  func redirectParameters(from pageURL: String) async -> [String: String]?

  /// Ends the wait, whether or not it has begun, and frees what the listener holds. It may be called again.
  func cancel()
}
