import DomainMoney
import DomainPayment
import SharedKernel

struct Article: Decodable {
  let language: String
  let title: String
  let body: String
}

struct Message: SelfRedacting, Decodable, Identifiable {
  enum Author: String, OpenEnum {
    case customer, assistant, unknown
  }

  let id: String
  let author: Author
  let text: String
  /// Nil until the bank has it.
  let day: Day?
}

struct SupportCase: Decodable, Identifiable {
  enum Status: String, OpenEnum {
    case open, escalated, refunded, unknown
  }

  struct Event: Decodable {
    let day: Day
    let status: Status
  }

  let id: String
  let transaction: String
  let counterparty: String
  let amount: Money
  let details: String
  /// Oldest first.
  let events: [Event]

  var status: Status { events.last?.status ?? .unknown }
}

@MainActor
protocol SupportRepository: Sendable {
  var help: PagedQuery<Article> { get }
  /// Oldest first, ending in those that are queued.
  var messages: LiveQuery<[Message]> { get }
  var cases: LiveQuery<[SupportCase]> { get }
  func send(message: String) -> Submission<Nothing>
  func open(_ dispute: Dispute) -> Submission<PaymentReceipt>
  func escalate(_ item: SupportCase) -> Submission<Nothing>
}
