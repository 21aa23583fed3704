import BankKernel
import CoreBackend
import DomainAccount
import DomainMoney
import DomainPayment

struct BankTransferRepository: TransferRepository {
  static let feed: Feed<API.StandingOrder> = Feed("scheduled-transfers", freshness: .minutes(15))

  let backend: Backend

  var scheduled: LiveQuery<[ScheduledPayment]> {
    backend.list(Self.feed).map { $0.map(ScheduledPayment.init) }
  }

  func quote(
    for amount: Money,
    from: Account,
    to: Account
  ) async throws(ServiceError) -> ExchangeQuote {
    let query = ["from": from.id, "to": to.id, "amount": amount.decimalString, "currency": amount.currency.code]
    let reply: API.TransferQuote = try await backend.fetch(["transfer-quote"], query: query)
    return ExchangeQuote(id: reply.id, exchange: reply.exchange, expiresAt: reply.expiresAt)
  }

  func send(_ transfer: Transfer) -> Submission<PaymentReceipt> {
    var write = Write<API.Receipt>(
      TransferOperation.transfer, "POST", ["transfers"],
      body: API.Transfer(transfer),
      label: OperationLabel(transfer.to.name, amount: transfer.amount))
    if transfer.quote != nil {
      // What is sent follows the rate, so a duplicate is recognized by what was typed.
      let requested = transfer.requestedAmount
      write = write.intending(transfer.from.id, transfer.to.id, requested.decimalString, requested.currency.code)
    }
    if transfer.schedule != nil {
      write = write.ending(as: .scheduled)
    }
    return backend.submission(write.changing("accounts", Self.feed.name)).map {
      PaymentReceipt(reference: $0.reference)
    }
  }

  func save(_ change: ScheduledPaymentChange) -> Submission<Nothing> {
    let write = Write<Nothing>(
      TransferOperation.reschedule, "PUT", [Self.feed.name, change.payment.id],
      body: API.StandingOrderChange(change),
      label: OperationLabel(change.payment.recipient, amount: change.amount))
    let edit = write.ifMatch(change.payment.version)
    return backend.submission(edit.changing(Self.feed.name).ending(as: .scheduled))
  }

  func cancel(_ scheduled: ScheduledPayment) -> Submission<Nothing> {
    let write = Write<Nothing>(
      TransferOperation.unschedule, "DELETE", [Self.feed.name, scheduled.id],
      label: OperationLabel(scheduled.recipient))
    return backend.submission(write.changing(Self.feed.name))
  }
}
