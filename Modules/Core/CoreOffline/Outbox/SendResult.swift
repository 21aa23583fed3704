import CoreHTTP
import Foundation
import ServiceErrors

/// What the bank's response says about an idempotency key. Only the first three cases end an operation.
enum SendResult: Equatable {
  /// The feeds are nil if this bank does not name them. After a 202 it is only accepted, and may still fail at the bank.
  case done(receipt: Data, changedFeeds: Set<String>?, isOnlyAccepted: Bool = false)
  /// The bank has stored its refusal under the key.
  case refused(ServiceError)
  /// The bank never carried the operation out, and now never will.
  case voided
  /// The bank wants a one-time code, in these words.
  case needsCode(ServiceError)
  /// This attempt was turned away, which says nothing about earlier attempts.
  case rejected(ServiceError)
  /// There was no response, or none that can be read.
  case unanswered(ServiceError)

  init(success response: HTTPResponse, changedFeeds: Set<String>?) {
    self = .done(receipt: response.body, changedFeeds: changedFeeds, isOnlyAccepted: response.status == 202)
  }

  init(rejection error: ServiceError) {
    if case .refused(let refusal) = error, refusal.code == "step_up_required" {
      self = .needsCode(error)
    } else {
      self = .rejected(error)
    }
  }

  /// Why the bank turned this attempt away, if it did.
  var rejection: ServiceError? {
    switch self {
    case .needsCode(let error), .rejected(let error): error
    case .done, .refused, .voided, .unanswered: nil
    }
  }
}
