import CoreAPI
import CoreHTTP
import Foundation
import ServiceErrors

/// What the bank's response says about an idempotency key. Only the first three cases end an operation.
enum SendResult: Equatable {
  case done(receipt: Data, changedFeeds: Set<String>)
  /// The bank has stored its refusal under the key.
  case refused(ServiceError)
  /// The bank never carried the operation out, and now never will.
  case voided
  /// The bank wants a one-time code.
  case needsCode
  /// The request was turned away before the bank looked at the key, so this says nothing about earlier attempts.
  case rejected(ServiceError)
  /// There was no response, or none that can be read.
  case unanswered(ServiceError)

  init(_ result: Result<HTTPResponse, ServiceError>) {
    switch result {
    case .failure(let error):
      self = .unanswered(error)
    case .success(let response) where response.headers["operation-result"] == "stored":
      self.init(stored: response)
    case .success(let response):
      self.init(notStored: response)
    }
  }

  private init(stored response: HTTPResponse) {
    if response.isSuccess {
      self = .done(receipt: response.body, changedFeeds: Set(response.list("changed-feeds")))
    } else if response.status == 410 {
      self = .voided
    } else {
      self = .refused(response.failure)
    }
  }

  /// A success that the bank has not marked as stored may come from a proxy, and is not believed.
  private init(notStored response: HTTPResponse) {
    guard !response.isSuccess, case .refused(let refusal) = response.failure else {
      self = .unanswered(.unreadableReply)
      return
    }
    self = refusal.code == "step_up_required" ? .needsCode : .rejected(.refused(refusal))
  }
}
