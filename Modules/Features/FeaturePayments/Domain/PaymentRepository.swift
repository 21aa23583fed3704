import DomainAccount
import DomainMoney
import DomainPayment
import Foundation
import SharedKernel

struct Payee: SelfRedacting, Decodable, Identifiable {
  struct Details: Encodable {
    let name: String
    let iban: IBAN
    let currency: Currency
  }

  /// Those that the bank pays in.
  static let currencies: [String] = ["USD", "EUR", "GBP", "CHF", "AED", "KWD"]

  let id: String
  let name: String
  let iban: IBAN
  let currency: Currency
}

struct Bill: Decodable, Identifiable {
  let id: String
  let payee: String
  let title: String
  let amount: Money
  let due: Day
  let isPaid: Bool
}

struct ExchangeQuote: Decodable {
  let id: String
  let received: Money
  let rate: Ratio
  let fee: Money
  let expiresAt: Date
}

struct Payment {
  let from: Account
  let payee: Payee
  let amount: Money
  var note: String?
  var schedule: Schedule?
  var bill: Bill?
  var quote: ExchangeQuote?

  /// Only a later payment that needs no second factor may wait for the network.
  var mayBeQueued: Bool { schedule != nil && !amount.needsStepUp }
}

@MainActor
protocol PaymentRepository: Sendable {
  var payees: LiveQuery<[Payee]> { get }
  var bills: LiveQuery<[Bill]> { get }
  var scheduled: LiveQuery<[ScheduledPayment]> { get }
  func quote(for payment: Payment) async throws(ServiceError) -> ExchangeQuote
  func send(_ payment: Payment) -> Submission<PaymentReceipt>
  func cancel(_ scheduled: ScheduledPayment) -> Submission<Nothing>
  /// With no id it adds a payee.
  func save(_ details: Payee.Details, as id: String?) -> Submission<Nothing>
  func remove(_ payee: Payee) -> Submission<Nothing>
}

enum PaymentsProblem: Error {
  case knownIBAN(name: String)
  case abroadIsImmediate, billIsPaid
}
