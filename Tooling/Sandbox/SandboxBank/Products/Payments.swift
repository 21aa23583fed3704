import DomainMoney
import Foundation
import SharedKernel

struct Bill: Document {
  static let shelf: Shelf<Bill> = .feed("bills")

  let id: String
  let payee: String
  let title: String
  let amount: Amount
  let due: Day
  var isPaid: Bool = false
}

/// Money to other people: at home, for a bill, or abroad on a quote.
enum Payments {
  private struct Request: Decodable {
    let from: String
    let payee: String
    let amount: Amount
    let note: String?
    let schedule: Timing?
    let bill: String?
    let quote: String?
  }

  private struct Quote: Document {
    static let shelf: Shelf<Quote> = .hidden("exchange-quotes")

    let id: String
    let payee: String
    let sent: Amount
    let received: Amount
    let rate: String
    let fee: Amount
    let expiresAt: Date
  }

  /// Units of each currency for one US dollar.
  static let rates: [String: Decimal] = [
    "USD": 10000, "EUR": 9215, "GBP": 7890, "CHF": 8840, "AED": 36725, "KWD": 3075,
  ].mapValues { $0 / 10000 }
  private static let billSettled: Problem = Problem(
    "bill_paid", en: "This bill has been paid already.", de: "Diese Rechnung ist schon bezahlt.",
    ar: "هذه الفاتورة مسدّدة.")
  private static let needsQuote: Problem = Problem(
    "quote_needed", en: "A payment abroad is made at once, on a quote.",
    de: "Eine Auslandszahlung erfolgt sofort und zu einem Kursangebot.", ar: "الدفع إلى الخارج يتم فورًا وبسعر معروض.")

  static let endpoints: [Endpoint] = [
    .json("POST", "/v1/payments", .operation, pay), .json("GET", "/v1/exchange-quote", .customer, quote),
    StandingOrder.cancellation(of: .payment),
  ]

  private static func quote(_ call: Call) throws -> Quote {
    let desk = call.desk
    let (from, payeeID, text) = try (call.query("from"), call.query("payee"), call.query("amount"))
    let source = try desk.get(from, in: Account.shelf).balance.currency
    let payee = try desk.get(payeeID, in: Payee.shelf)
    guard let sent = Amount(text, source), let target = Currency(payee.currency), let selling = rates[source.code],
      let buying = rates[target.code], let millionths = FixedPoint.rounded(buying / selling * 1_000_000)
    else { throw Problem.malformed("'amount' is not a decimal of the account's currency.") }
    let rate = FixedPoint.decimal(millionths, decimals: 6)
    let received = Amount(FixedPoint.rounded(sent.money.decimal * rate * pow(10, target.decimals)) ?? 0, target)
    try received.require(positiveIn: target)
    let quote = Quote(
      id: desk.newID("quote"), payee: payee.id, sent: sent, received: received, rate: rate.description,
      fee: Amount(150 + sent.minor / 250, source), expiresAt: desk.now + .minutes(2))
    try desk.put(quote, in: Quote.shelf)
    return quote
  }

  private static func pay(_ call: Call) throws -> Receipt {
    let (body, desk) = (try call.body(Request.self), call.desk)
    let note = try body.note?.checked("note", 0...140)
    let payee = try desk.get(body.payee, in: Payee.shelf)
    let isAbroad = payee.currency != body.amount.currency.code
    if let id = body.bill {
      try desk.update(id, in: Bill.shelf) { bill in
        guard bill.payee == payee.id, bill.amount == body.amount, body.schedule == nil else { throw Problem.notFound }
        guard !bill.isPaid else { throw billSettled }
        bill.isPaid = true
      }
    }
    let receipt: Receipt
    if let timing = body.schedule, !isAbroad {
      receipt = try StandingOrder.place(
        .payment, body.amount, from: body.from, to: payee.id, recipient: payee.name, note: note, timing: timing,
        at: desk)
    } else {
      receipt = try desk.post(
        "payment", body.amount, from: .account(body.from), to: .outside("clearing", name: payee.name), note: note,
        fee: isAbroad ? spendQuote(of: body, at: desk) : 0, category: body.bill == nil ? nil : "bills")
      try desk.notify(
        "payment_sent", topic: "payments", subject: payee.name, amount: body.amount, path: ["accounts", body.from])
    }
    try isAbroad ? call.requireStepUp() : call.requireStepUp(above500: body.amount)
    return receipt
  }

  /// Returns the fee.
  private static func spendQuote(of request: Request, at desk: Desk) throws -> Int64 {
    guard let id = request.quote, request.schedule == nil else { throw needsQuote }
    guard let quote = try desk.find(id, in: Quote.shelf), desk.now < quote.expiresAt else { throw Problem.quoteExpired }
    guard quote.payee == request.payee, quote.sent == request.amount else { throw needsQuote }
    try desk.remove(id, from: Quote.shelf)
    return quote.fee.minor
  }
}
