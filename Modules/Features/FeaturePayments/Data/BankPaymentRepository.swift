import CoreBackend
import DomainAccount
import DomainMoney
import DomainPayment
import SharedKernel

enum PaymentOperation: String {
  case pay = "payments.pay"
  case unschedule = "payments.unschedule"
  case savePayee = "payments.save-payee"
  case removePayee = "payments.remove-payee"
}

struct BankPaymentRepository: PaymentRepository {
  private struct Request: Encodable {
    let from: String
    let payee: String
    let amount: Money
    let note: String?
    let schedule: Schedule?
    let bill: String?
    let quote: String?
  }

  static let feeds: [AnyFeed] = [payeeFeed.any, billFeed.any, scheduleFeed.any]
  private static let payeeFeed: Feed<Payee> = Feed("payees", freshness: .minutes(60))
  private static let billFeed: Feed<Bill> = Feed("bills", freshness: .minutes(15))
  private static let scheduleFeed: Feed<ScheduledPayment> = Feed("scheduled-payments", freshness: .minutes(15))

  let backend: Backend

  var payees: LiveQuery<[Payee]> { backend.list(Self.payeeFeed) }
  var bills: LiveQuery<[Bill]> { backend.list(Self.billFeed) }
  var scheduled: LiveQuery<[ScheduledPayment]> { backend.list(Self.scheduleFeed) }

  func quote(for payment: Payment) async throws(ServiceError) -> ExchangeQuote {
    try await backend.fetch(
      ["exchange-quote"],
      query: ["from": payment.from.id, "payee": payment.payee.id, "amount": payment.amount.decimalString])
  }

  func send(_ payment: Payment) -> Submission<PaymentReceipt> {
    let request = Request(
      from: payment.from.id, payee: payment.payee.id, amount: payment.amount, note: payment.note,
      schedule: payment.schedule, bill: payment.bill?.id, quote: payment.quote?.id)
    let write = Write<PaymentReceipt>(
      PaymentOperation.pay, "POST", ["payments"], body: request,
      label: OperationLabel(payment.payee.name, amount: payment.amount))
    return backend.submission(payment.mayBeQueued ? write.queued(in: payment.from.id) : write)
  }

  func cancel(_ scheduled: ScheduledPayment) -> Submission<Nothing> {
    backend.submission(
      Write(
        PaymentOperation.unschedule, "DELETE", [Self.scheduleFeed.name, scheduled.id],
        label: OperationLabel(scheduled.recipient)))
  }

  func save(_ details: Payee.Details, as id: String?) -> Submission<Nothing> {
    backend.submission(
      Write(
        PaymentOperation.savePayee, id == nil ? "POST" : "PUT", id.map { ["payees", $0] } ?? ["payees"], body: details,
        label: OperationLabel(details.name)))
  }

  func remove(_ payee: Payee) -> Submission<Nothing> {
    backend.submission(
      Write(PaymentOperation.removePayee, "DELETE", ["payees", payee.id], label: OperationLabel(payee.name)))
  }
}
