import CoreBackend
import DomainAccount
import DomainMoney
import DomainPayment
import SharedKernel

enum TransferOperation: String {
  case transfer = "transfers.transfer"
  case unschedule = "transfers.unschedule"
}

struct BankTransferRepository: TransferRepository {
  private struct Request: Encodable {
    let from: String
    let to: String
    let amount: Money
    let note: String?
    let schedule: Schedule?
  }

  static let feed: Feed<ScheduledPayment> = Feed("scheduled-transfers", freshness: .minutes(15))

  let backend: Backend

  var scheduled: LiveQuery<[ScheduledPayment]> { backend.list(Self.feed) }

  func send(_ transfer: Transfer) -> Submission<PaymentReceipt> {
    let request = Request(
      from: transfer.from.id, to: transfer.to.id, amount: transfer.amount, note: transfer.note,
      schedule: transfer.schedule)
    return backend.submission(
      Write(
        TransferOperation.transfer, "POST", ["transfers"], body: request,
        label: OperationLabel(transfer.to.name, amount: transfer.amount)))
  }

  func cancel(_ scheduled: ScheduledPayment) -> Submission<Nothing> {
    backend.submission(
      Write(
        TransferOperation.unschedule, "DELETE", [Self.feed.name, scheduled.id],
        label: OperationLabel(scheduled.recipient)))
  }
}
