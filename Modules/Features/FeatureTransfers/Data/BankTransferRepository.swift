import CoreBackend
import DomainAccount
import DomainMoney
import DomainPayment
import Operations
import Primitives
import Queries

struct BankTransferRepository: TransferRepository {
  static let feed: Feed<API.StandingOrder> = Feed("scheduled-transfers", freshness: .minutes(15))

  let backend: Backend

  var scheduled: LiveQuery<[ScheduledPayment]> {
    backend.list(Self.feed).map { $0.map(ScheduledPayment.init) }
  }

  func send(_ transfer: Transfer) -> Submission<PaymentReceipt> {
    let write = Write<API.Receipt>(
      TransferOperation.transfer, "POST", ["transfers"],
      body: API.Transfer(transfer),
      label: OperationLabel(transfer.to.name, amount: transfer.amount))
    return backend.submission(write.changing("accounts", Self.feed.name)).map {
      PaymentReceipt(reference: $0.reference)
    }
  }

  func cancel(_ scheduled: ScheduledPayment) -> Submission<Nothing> {
    let write = Write<Nothing>(
      TransferOperation.unschedule, "DELETE", [Self.feed.name, scheduled.id],
      label: OperationLabel(scheduled.recipient))
    return backend.submission(write.changing(Self.feed.name))
  }
}
