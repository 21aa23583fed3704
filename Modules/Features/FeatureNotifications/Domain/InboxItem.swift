import BankKernel
import DomainMoney

/// A notification. The bank sends the facts, and the app words them in the customer's language.
struct InboxItem: SelfRedacting, Identifiable {
  enum Kind {
    case welcome
    case paymentSent, paymentMissed, moneyReceived, billReceived
    case cardUsed, cardDeclined, cardIssued
    case passwordChanged, newSignIn
    case caseResolved, loanDecided
    case erasureRequested, erasurePostponed, erasureCancelled
    case unknown
  }

  let id: String
  let kind: Kind
  let subject: String?
  let amount: Money?
  /// The path of the screen that it opens.
  let path: [String]
  let day: Day
  var isRead: Bool
}
