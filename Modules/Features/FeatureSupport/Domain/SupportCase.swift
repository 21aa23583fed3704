import BankKernel
import DomainMoney

/// A dispute that the bank has opened.
struct SupportCase: Identifiable {
  enum Status: String {
    case open, escalated, refunded, rejected, unknown
  }

  struct Event {
    let day: Day
    let status: Status
  }

  let id: String
  /// The id of the disputed transaction.
  let transaction: String
  let counterparty: String
  let amount: Money
  let details: String
  /// Oldest first.
  let events: [Event]

  var status: Status { events.last?.status ?? .unknown }
}
