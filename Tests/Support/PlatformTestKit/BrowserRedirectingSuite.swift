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
    func parameters(afterRedirects queries: String...) async throws -> [String: String]? {
      let listener = try adapter.makeListener(state: "right", closingMessage: "Done")
      defer { listener.cancel() }
      async let parameters = listener.redirectParameters(from: pageURL)
      for query in queries {
        try await redirect(listener.redirectURI + "?" + query)
      }
      return await parameters
    }

    let plain = try await parameters(afterRedirects: "state=right&code=a%2Bb")
    try require(plain?["code"] == "a+b", "return the redirect's code, decoded")
    let forged = try await parameters(afterRedirects: "state=wrong&code=forged", "state=right&code=real")
    try require(forged?["code"] != "forged", "never return the code of a redirect with another state")
    let denied = try await parameters(afterRedirects: "state=right&error=access_denied")
    try require(denied?["error"] == "access_denied", "return the error that the provider sent")

    let listener = try adapter.makeListener(state: "right", closingMessage: "Done")
    listener.cancel()
    try require(await listener.redirectParameters(from: pageURL) == nil, "return nil after `cancel`")

    let waiting = try adapter.makeListener(state: "right", closingMessage: "Done")
    let ends = try await endsWithNil(
      { await waiting.redirectParameters(from: pageURL) }, after: { _ in waiting.cancel() })
    try require(ends, "end a wait that is under way at `cancel`")
  }
}
