import CoreBackend
import DomainAccount
import DomainPayment
import SharedKernel

enum SupportOperation: String {
  case message = "support.message"
  case dispute = "support.dispute"
  case escalate = "support.escalate"
}

struct BankSupportRepository: SupportRepository {
  private struct NewMessage: Codable {
    let text: String
  }

  static let feeds: [AnyFeed] = [helpFeed.any, messageFeed.any, caseFeed.any]
  private static let helpFeed: Feed<Article> = Feed("help", freshness: .hours(24))
  private static let messageFeed: Feed<Message> = Feed("messages", freshness: .minutes(5))
  private static let caseFeed: Feed<SupportCase> = Feed("cases", freshness: .minutes(15))

  let backend: Backend

  var help: PagedQuery<Article> { backend.paged(Self.helpFeed) }
  var cases: LiveQuery<[SupportCase]> { backend.list(Self.caseFeed) }

  /// The bank gives a message its key as its id, so one that has arrived never shows twice.
  var messages: LiveQuery<[Message]> {
    backend.list(Self.messageFeed).combined(with: backend.edits(SupportOperation.message, as: NewMessage.self)) {
      known, edits in
      known
        + edits.filter { edit in !known.contains { $0.id == edit.key } }.map {
          Message(id: $0.key, author: .customer, text: $0.body.text, day: $0.isConfirmed ? Day($0.madeAt) : nil)
        }
    }
  }

  func send(message: String) -> Submission<Nothing> {
    backend.submission(
      Write(
        SupportOperation.message, "POST", ["messages"], body: NewMessage(text: message), label: OperationLabel(message)
      ).queued(in: Self.messageFeed.name))
  }

  func open(_ dispute: Dispute) -> Submission<PaymentReceipt> {
    let request = [
      "account": dispute.account, "transaction": dispute.transaction.id, "reason": dispute.reason.rawValue,
      "details": dispute.details,
    ]
    return backend.submission(
      Write(
        SupportOperation.dispute, "POST", ["disputes"], body: request,
        label: OperationLabel(dispute.transaction.counterparty)))
  }

  func escalate(_ item: SupportCase) -> Submission<Nothing> {
    backend.submission(
      Write(
        SupportOperation.escalate, "POST", ["cases", item.id, "escalation"], label: OperationLabel(item.counterparty)))
  }
}
