import DomainMoney
import Foundation
import SharedKernel

/// The bank sends facts, and the app words them.
struct InboxItem: SelfRedacting, Decodable, Identifiable {
  enum Kind: String, OpenEnum {
    case welcome, unknown
    case paymentSent = "payment_sent"
    case paymentMissed = "payment_missed"
    case cardUsed = "card_used"
    case cardDeclined = "card_declined"
    case cardIssued = "card_issued"
    case passwordChanged = "password_changed"
    case newSignIn = "new_sign_in"
    case caseResolved = "case_resolved"
  }

  let id: String
  let kind: Kind
  let subject: String?
  let amount: Money?
  /// The screen that it leads to.
  let path: [String]
  let day: Day
  var isRead: Bool
}

struct AlertPreference: Decodable, Identifiable {
  /// Its topic.
  let id: String
  var isOn: Bool
  let changedAt: Date
}

@MainActor
protocol InboxRepository: Sendable {
  /// Newest first.
  var items: LiveQuery<[InboxItem]> { get }
  var preferences: LiveQuery<[AlertPreference]> { get }
  func markRead(_ item: InboxItem) -> Submission<Nothing>
  func set(_ topic: String, isOn: Bool, at instant: Date) -> Submission<Nothing>
}
