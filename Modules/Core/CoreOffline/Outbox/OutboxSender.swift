import CoreAPI
import CoreBackend
import CoreCryptography
import CoreHTTP
import Foundation
import Primitives
import ServiceErrors

/// The three requests that carry a write: send, settle and step up.
@MainActor
struct OutboxSender {
  private struct StepUpRequest: Encodable {
    let code: Secret
    let fingerprint: String
  }

  private struct StepUpReply: Decodable {
    let token: Secret
  }

  let client: APIClient
  let cryptography: any Cryptography

  /// Changes at each lock and sign-out.
  var sessionGeneration: Int? { client.authorizer?.generation }

  func send(_ entry: OutboxEntry, stepUpToken: Secret? = nil, owner: APIRequest.Owner) async -> Delivery {
    var request = request(for: entry, owner: owner)
    request.http.headers["step-up-token"] = stepUpToken?.exposed
    var delivery = await client.deliver(request)
    // A response that cannot be read may hide a success.
    if case .success = delivery.result, case .unanswered = SendResult(delivery.result) {
      delivery.isInDoubt = true
    }
    return delivery
  }

  /// Asks how a key ended. The bank voids a key that it has not seen, so a request that arrives late cannot post.
  func settle(_ key: String, owner: APIRequest.Owner) async -> SendResult {
    let path = ["operations", key, "settlement"]
    let request = APIRequest("PUT", path, body: JSON.encode(Nothing()), owner: owner)
    return SendResult(await client.deliver(request).result)
  }

  /// Exchanges a one-time code for a token that is valid only for this key and these exact bytes.
  func stepUp(_ entry: OutboxEntry, code: Secret) async throws(ServiceError) -> Secret {
    let write = request(for: entry, owner: .person).http
    let fingerprint = cryptography.sha256(write.identity).hex
    let body = JSON.encode(StepUpRequest(code: code, fingerprint: fingerprint))
    let request = APIRequest("PUT", ["operations", entry.key, "step-up"], body: body, owner: .person)
    return try await client.reply(to: request, as: StepUpReply.self).token
  }

  private func request(for entry: OutboxEntry, owner: APIRequest.Owner) -> APIRequest {
    let write = entry.request
    var request = APIRequest(write.method, write.path, body: write.body, owner: owner)
    request.http.headers["idempotency-key"] = entry.key
    return request
  }
}
