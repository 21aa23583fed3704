import CorePlatform
import Foundation

/// Checks a `BrowserRedirecting` adapter.
public enum BrowserRedirectingSuite {
  private static let pageURL: String = "https://provider.test/authorize"

  /// - Parameter redirect: Plays the browser, and takes this URL to the adapter. The adapter may not be waiting yet.
  public static func run(
    on adapter: any BrowserRedirecting,
    redirect: (_ url: String) async throws -> Void
  ) async throws {
    func code(afterRedirects queries: String...) async throws -> String? {
      let listener = try adapter.makeListener(state: "right", closingMessage: "Done")
      async let code = listener.authorizationCode(from: pageURL)
      for query in queries {
        try await redirect(listener.redirectURI + "?" + query)
      }
      return await code
    }

    let plain = try await code(afterRedirects: "state=right&code=a%2Bb")
    try require(plain == "a+b", "return the redirect's code, decoded")
    let forged = try await code(afterRedirects: "state=wrong&code=forged", "state=right&code=real")
    try require(forged != "forged", "never return the code of a redirect with another state")
    let denied = try await code(afterRedirects: "state=right&error=access_denied")
    try require(denied == nil, "return nil if the provider sent an error")

    let listener = try adapter.makeListener(state: "right", closingMessage: "Done")
    listener.cancel()
    try require(await listener.authorizationCode(from: pageURL) == nil, "return nil after `cancel`")

    let waiting = try adapter.makeListener(state: "right", closingMessage: "Done")
    let ends = try await endsWithNil(
      { await waiting.authorizationCode(from: pageURL) }, after: { _ in waiting.cancel() })
    try require(ends, "end a wait that is under way at `cancel`")
  }
}
