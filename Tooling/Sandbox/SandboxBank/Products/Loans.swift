import DomainLoan
import DomainMoney
import Foundation
import SharedKernel

/// The rate that the bank lends at.
struct LoanOffer: Document {
  static let shelf: Shelf<LoanOffer> = .feed("loan-offers", isShared: true)

  var id: String = "personal"
  var annualRate: String = "0.0824"

  var ratio: Ratio { Ratio(decimalString: annualRate) ?? Ratio(0) }
}

struct Loan: Document {
  private struct Repayment: Decodable {
    let from: String
    let amount: Amount
  }

  private struct Request: Decodable {
    let account: String
    let amount: Amount
    let months: Int
    let monthlyIncome: Amount
  }

  private struct Decision: Document {
    static let shelf: Shelf<Decision> = .feed("loan-applications")

    let id: String
    let amount: Amount
    let day: Day
    let outcome: String
  }

  static let shelf: Shelf<Loan> = .feed("loans")
  private static let overpaid: Problem = Problem(
    "over_balance", en: "That is more than is owed.", de: "Das ist mehr als die Restschuld.",
    ar: "هذا أكثر من المبلغ المستحق.")
  private static let badTerms: Problem = Problem(
    "loan_terms", en: "The bank lends 500 to 50,000 for 6 to 84 months.",
    de: "Die Bank verleiht 500 bis 50.000 für 6 bis 84 Monate.", ar: "يُقرض البنك من 500 إلى 50,000 لمدة 6 إلى 84 شهرًا.")

  let id: String
  let name: String
  let account: String
  let principal: Amount
  var balance: Amount
  let annualRate: String
  let instalment: Amount
  let months: Int
  let firstDue: Day
  /// How many instalments have fallen due.
  var paid: Int = 0

  static let endpoints: [Endpoint] = [
    .json("POST", "/v1/loans/{id}/repayments", .operation) { call in
      let body = try call.body(Repayment.self)
      let loan = try call.desk.update(call.id, in: shelf) { loan in
        try body.amount.require(positiveIn: loan.balance.currency)
        guard body.amount.minor <= loan.balance.minor else { throw overpaid }
        loan.balance.minor -= body.amount.minor
      }
      let receipt = try call.desk.post("loan", body.amount, from: .account(body.from), to: loan.party)
      try call.requireStepUp(above500: body.amount)
      return receipt
    },
    .json("POST", "/v1/loan-applications", .operation, apply),
  ]

  var party: Party { .outside("loans", name: name) }

  /// Approved if all instalments take up to 30% of the income, referred up to 45%, and declined above.
  private static func apply(_ call: Call) throws -> Decision {
    let (body, desk) = (try call.body(Request.self), call.desk)
    let currency = try desk.get(body.account, in: Account.shelf).balance.currency
    for amount in [body.amount, body.monthlyIncome] { try amount.require(positiveIn: currency) }
    guard LoanTerms.months.contains(body.months), LoanTerms.amounts.contains(body.amount.money.decimal) else {
      throw badTerms
    }
    let loan = try desk.draftLoan("Personal loan", of: body.amount, months: body.months, into: body.account)
    let burden =
      try desk.all(shelf).filter { $0.balance.minor > 0 }.reduce(loan.instalment.minor) { $0 + $1.instalment.minor }
      * 100
    let income = body.monthlyIncome.minor
    let outcome = burden <= income * 30 ? "approved" : burden <= income * 45 ? "referred" : "declined"
    if outcome == "approved" {
      try desk.open(loan)
      try desk.post("loan", body.amount, from: loan.party, to: .account(body.account))
      try call.requireStepUp(above500: body.amount)
    }
    let decision = Decision(id: loan.id, amount: body.amount, day: desk.today, outcome: outcome)
    try desk.put(decision, in: Decision.shelf)
    return decision
  }
}

extension Desk {
  func draftLoan(_ name: String, of amount: Amount, months: Int, into account: String) throws -> Loan {
    let offer = LoanOffer()
    let instalment = try Amortization.payment(on: amount.money, annualRate: offer.ratio, periods: months)
    return Loan(
      id: newID("loan"), name: name, account: account, principal: amount, balance: amount, annualRate: offer.annualRate,
      instalment: Amount(instalment), months: months, firstDue: today.adding(months: 1))
  }

  func open(_ loan: Loan) throws {
    try put(loan, in: Loan.shelf)
    try schedule(.instalment, loan.id, at: loan.firstDue.adding(months: loan.paid).start)
  }

  /// An instalment that the account cannot cover is tried again the next day.
  func collectInstalment(_ id: String) throws {
    var loan = try get(id, in: Loan.shelf)
    guard let rate = Ratio(decimalString: loan.annualRate),
      let line = try Amortization(
        balance: loan.balance.money, annualRate: rate, payment: loan.instalment.money, months: loan.months - loan.paid
      ).lines.first
    else { return }
    guard try get(loan.account, in: Account.shelf).available.minor >= line.payment.minorUnits else {
      try notify(
        "payment_missed", topic: "payments", subject: loan.name, amount: Amount(line.payment), path: ["loans", id])
      return try schedule(.instalment, id, at: now + .days(1))
    }
    try post("loan", Amount(line.payment), from: .account(loan.account), to: loan.party)
    (loan.balance, loan.paid) = (Amount(line.balance), loan.paid + 1)
    try open(loan)
  }
}
