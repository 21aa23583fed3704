import CoreAPI
import CoreBackend
import CoreCryptography
import CoreHTTP
import Foundation
import Primitives
import ServiceErrors

/// The three requests that carry a write: send, resolve and step up.
@MainActor
struct OutboxSender {
  /// How one request ended, with the client's own retries.
  struct Attempt {
    let result: SendResult
    /// Whether the bank may have acted on it without saying so.
    let isInDoubt: Bool
    let retryAfter: TimeInterval?
    /// The session in which it began.
    let sessionGeneration: Int?
    /// Whether it could not reach the bank, though the request before it could.
    var hasLostConnection: Bool = false
  }

  private struct StepUpRequest: Encodable {
    let code: Secret
    let fingerprint: String
  }

  private struct StepUpReply: Decodable {
    let token: Secret
  }

  let client: APIClient
  let resolver: any OperationResolving
  let cryptography: any Cryptography

  /// Changes at each lock and sign-out.
  var sessionGeneration: Int? { client.authorizer?.generation }

  func send(_ entry: OutboxEntry, stepUpToken: Secret? = nil, retry: APIRequest.RetryPolicy) async -> Attempt {
    await deliver(request(for: entry, stepUpToken: stepUpToken, retry: retry))
  }

  /// Sends the request that tells how the entry ended.
  func resolve(_ entry: OutboxEntry, stepUpToken: Secret? = nil, retry: APIRequest.RetryPolicy) async -> Attempt {
    let write = request(for: entry, stepUpToken: stepUpToken, retry: retry)
    return await deliver(resolver.resolvingRequest(for: write, key: entry.key))
  }

  /// Exchanges a one-time code for a token that is valid only for this key and these exact bytes.
  func stepUp(_ entry: OutboxEntry, code: Secret) async throws(ServiceError) -> Secret {
    let write = request(for: entry, retry: .userInitiated).http
    let fingerprint = cryptography.sha256(write.identity).hex
    let stepUp = StepUpRequest(code: code, fingerprint: fingerprint)
    guard let body = try? JSON.encode(stepUp) else { throw .notDelivered }
    let request = APIRequest("PUT", ["operations", entry.key, "step-up"], body: body, retry: .userInitiated)
    return try await client.reply(to: request, as: StepUpReply.self).token
  }

  private func deliver(_ request: APIRequest) async -> Attempt {
    let generation = sessionGeneration
    let wasOnline = client.monitor.state != .unavailable
    var delivery = await client.deliver(request)
    let result: SendResult
    switch delivery.result {
    case .failure(let error):
      result = .unanswered(error)
    case .success(let response):
      result = resolver.result(of: response)
      // A response that cannot be read may hide a success.
      if case .unanswered = result { delivery.isInDoubt = true }
    }
    return Attempt(
      result: result,
      isInDoubt: delivery.isInDoubt,
      retryAfter: delivery.retryAfter,
      sessionGeneration: generation,
      hasLostConnection: wasOnline && result == .unanswered(.offline)
    )
  }

  private func request(for entry: OutboxEntry, stepUpToken: Secret? = nil, retry: APIRequest.RetryPolicy) -> APIRequest
  {
    let write = entry.request
    var request = APIRequest(write.method, write.path, body: write.body, retry: retry)
    request.http.headers["idempotency-key"] = entry.replacementKey ?? entry.key
    request.http.headers["if-match"] = write.ifMatch
    request.http.headers["step-up-token"] = stepUpToken?.exposed
    return request
  }
}
