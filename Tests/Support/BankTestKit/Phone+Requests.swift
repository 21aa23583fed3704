import CoreAuth
import CoreHTTP
import Primitives
import SandboxBank

extension Phone {
  private struct ProblemBody: Decodable {
    let code: String
  }

  /// Sends a write straight to the bank, past the app's own checks. Returns the code of the refusal, or nil.
  /// - Parameter path: What follows `/v1/`.
  public func askBank(_ method: String, _ path: String, _ body: [String: String] = [:]) async throws -> String? {
    var request = HTTPRequest(method, "/v1/" + path, body: try JSON.encode(body))
    request.headers["idempotency-key"] = entropy.uuid()
    if let token = try? await session.accessToken() {
      request.headers["authorization"] = "Bearer " + token.exposed
    }
    let response = bank.respond(to: request)
    guard !response.isSuccess else { return nil }
    return try JSON.decode(ProblemBody.self, from: response.body).code
  }
}
