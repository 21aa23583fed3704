import CoreAPI
import CoreHTTP
import Foundation
import Operations
import Primitives
import ServiceErrors

/// For a bank that only honours `Idempotency-Key`. The one way to learn how a write ended is to send it again.
struct ReplayResolver: OperationResolving {
  let keyLifetime: TimeInterval?

  func result(of response: HTTPResponse) -> SendResult {
    // A gateway answers with a web page under any status, also in place of a reply that the bank has sent.
    guard !response.isWebPage else { return .unanswered(.unreadableReply) }
    switch response.status {
    case 200..<300: return SendResult(success: response, changedFeeds: nil)
    case 400..<500: return SendResult(rejection: response.failure)
    // A redirect may lead to a receipt, or to a sign-in page.
    default: return .unanswered(.unreadableReply)
    }
  }

  /// Sending may pay now, so an entry that was cancelled or has expired is left unresolved.
  func remedy(for entry: OutboxEntry) -> PendingOperation.Remedy {
    [.cancelled, .expired].contains(entry.reasonIfVoid) ? .checkHistory : .resend
  }

  func resolvingRequest(for write: APIRequest, key: String) -> APIRequest { write }
}

extension HTTPResponse {
  /// Some frameworks label every body as HTML, so one that is empty or looks like JSON is not a page.
  fileprivate var isWebPage: Bool {
    let text = body.text.drop { $0.isWhitespace || $0 == "\u{FEFF}" }
    guard let first = text.first, first != "{", first != "[" else { return false }
    return text.contains("<") || headers["content-type"]?.lowercased().contains("html") == true
  }
}
