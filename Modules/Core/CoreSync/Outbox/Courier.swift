import CoreBackend
import CoreHTTP
import CoreNetworking
import CoreSecurity
import Foundation
import SharedKernel

/// What the bank's answer says of a key.
enum Verdict {
  case done(receipt: Data, feeds: Set<String>)
  /// The bank has stored its refusal under the key.
  case refused(ServiceError)
  case voided
  case needsCode
  /// Turned away before the bank looked at the key, so it says nothing of earlier attempts.
  case rejected(ServiceError)
  /// No answer that can be read.
  case open(ServiceError)

  /// Only the bank's stored result ends an operation.
  init(_ delivery: Delivery) {
    switch delivery.result {
    case .failure(let error): self = .open(error)
    case .success(let response) where response.headers["operation-result"] != "stored":
      if case .refused(let refusal) = response.failure, !response.isSuccess {
        self = refusal.code == "step_up_required" ? .needsCode : .rejected(response.failure)
      } else {
        self = .open(.unreadableReply)
      }
    case .success(let response) where response.isSuccess:
      let feeds = (response.headers["changed-feeds"] ?? "").split(separator: ",").map(String.init)
      self = .done(receipt: response.body, feeds: Set(feeds))
    case .success(let response): self = response.status == 410 ? .voided : .refused(response.failure)
    }
  }
}

/// The three calls that carry a write.
@MainActor
struct Courier {
  private struct Challenge: Encodable {
    let code: Secret
    let fingerprint: String
  }

  private struct Grant: Decodable {
    let token: Secret
  }

  let client: APIClient

  func send(_ entry: OutboxEntry, stepUp: Secret? = nil, owner: APIRequest.Owner) async -> Delivery {
    var request = self.request(for: entry, owner: owner)
    request.http.headers["step-up-token"] = stepUp?.exposed
    var delivery = await client.deliver(request)
    if case .success = delivery.result, case .open = Verdict(delivery) { delivery.isInDoubt = true }
    return delivery
  }

  /// Asks about a key. If the bank has not seen it, it voids it in the same step, so that a late request cannot post.
  func settle(_ key: String, owner: APIRequest.Owner) async -> Verdict {
    Verdict(
      await client.deliver(
        APIRequest("PUT", ["operations", key, "settlement"], body: JSON.encode(Nothing()), owner: owner)))
  }

  /// Trades a one-time code for a token that is bound to this key and these very bytes.
  func stepUp(_ entry: OutboxEntry, code: Secret) async throws(ServiceError) -> Secret {
    let write = request(for: entry, owner: .person).http
    let challenge = Challenge(code: code, fingerprint: Digest.sha256(write.identity).hex)
    let request = APIRequest("PUT", ["operations", entry.key, "step-up"], body: JSON.encode(challenge), owner: .person)
    return try await client.reply(to: request, as: Grant.self).token
  }

  private func request(for entry: OutboxEntry, owner: APIRequest.Owner) -> APIRequest {
    var request = APIRequest(entry.request.method, entry.request.path, body: entry.request.body, owner: owner)
    request.http.headers["idempotency-key"] = entry.key
    return request
  }
}
