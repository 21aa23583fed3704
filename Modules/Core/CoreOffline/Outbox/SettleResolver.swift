import CoreAPI
import CoreHTTP
import Foundation
import Operations
import Primitives
import ServiceErrors

/// For a bank that stores each result under its key. Only a response that is marked as stored ends a write.
struct SettleResolver: OperationResolving {
  let keyLifetime: TimeInterval? = nil

  func result(of response: HTTPResponse) -> SendResult {
    guard response.headers["operation-result"] == "stored" else { return result(ofUnstored: response) }
    if response.isSuccess {
      return SendResult(success: response, changedFeeds: Set(response.list("changed-feeds")))
    }
    return response.status == 410 ? .voided : .refused(response.failure)
  }

  func remedy(for entry: OutboxEntry) -> PendingOperation.Remedy { .settle }

  /// The bank voids a key that it has not seen, so a request that arrives late cannot post.
  func resolvingRequest(for write: APIRequest, key: String) -> APIRequest {
    let path = ["operations", key, "settlement"]
    return APIRequest("PUT", path, body: "{}".data, retry: write.retryPolicy)
  }

  /// A success that is not marked as stored, or an error with no problem details, may come from a proxy, and is not
  /// believed.
  private func result(ofUnstored response: HTTPResponse) -> SendResult {
    guard (400..<500).contains(response.status), response.hasProblemDetails else {
      return .unanswered(.unreadableReply)
    }
    return SendResult(rejection: response.failure)
  }
}
