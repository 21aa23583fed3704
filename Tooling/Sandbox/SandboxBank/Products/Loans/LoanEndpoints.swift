import DomainLoan
import DomainMoney
import Foundation
import Primitives

extension API.LoanOffer {
  static let collection: DocumentCollection<Identified<Self>> = .feed("loan-offers", isShared: true)
  /// The rate that the bank lends at.
  static let personal: Self = Self(id: "personal", annualRate: "0.0824")
}

extension API.Loan: Document {
  static let collection: DocumentCollection<Self> = .feed("loans")

  var party: Party { .bank("loans", name: name) }
}

enum LoanEndpoints {
  static let all: [Endpoint] = [
    .json("POST", "/v1/loans/{id}/repayments", .operation, repay)
  ]

  private static func repay(_ call: APICall) throws -> API.Receipt {
    let request = try call.body(API.RepayLoanRequest.self)
    let amount = request.amount
    let loan = try call.store.update(call.id, in: API.Loan.collection) { loan in
      try amount.requirePositive(in: loan.balance.currency)
      guard amount.minorUnits <= loan.balance.minorUnits else { throw Problem.moreThanOwed }
      loan.balance.minorUnits -= amount.minorUnits
    }
    let account = Party.account(request.from)
    let receipt = try call.store.post("loan", amount, from: account, to: loan.party)
    try call.requireStepUp(ifLarge: amount)
    return receipt
  }
}

extension CustomerStore {
  /// A loan on today's offer. It is not stored yet.
  func draftLoan(_ name: String, of amount: Amount, months: Int, into account: String) throws -> API.Loan {
    let annualRate = API.LoanOffer.personal.annualRate
    let rate = Ratio(decimalString: annualRate) ?? Ratio(0)
    let instalment = try Amortization.payment(on: amount.money, annualRate: rate, periods: months)
    return API.Loan(
      id: newID("loan"),
      name: name,
      account: account,
      principal: amount,
      balance: amount,
      annualRate: annualRate,
      instalment: Amount(instalment),
      months: months,
      firstDue: today.adding(months: 1),
      paid: 0)
  }

  /// Stores a loan, and schedules its next instalment.
  func save(_ loan: API.Loan) throws {
    try put(loan, in: API.Loan.collection)
    let due = loan.firstDue.adding(months: loan.paid)
    try schedule(.instalment, loan.id, at: due.start(in: bank.timeZone))
  }

  /// Takes what is owed from the accounts in its currency, and throws if they do not cover it.
  func collectEveryLoan() throws {
    for loan in try all(API.Loan.collection) {
      var owed = loan.balance
      for account in try all(API.Account.collection) where account.available.currency == owed.currency {
        let part = Amount(min(owed.minorUnits, account.available.minorUnits), owed.currency)
        guard part.minorUnits > 0 else { continue }
        try post("loan", part, from: .account(account.id), to: loan.party)
        owed.minorUnits -= part.minorUnits
      }
      guard owed.minorUnits == 0 else { throw Problem.insufficientFunds }
    }
  }

  /// An instalment that the account cannot cover is tried again the next day.
  func collectInstalment(_ id: String) throws {
    var loan = try get(id, in: API.Loan.collection)
    guard let rate = Ratio(decimalString: loan.annualRate) else { return }
    let plan = try Amortization(
      balance: loan.balance.money,
      annualRate: rate,
      payment: loan.instalment.money,
      months: loan.months - loan.paid)
    guard let next = plan.lines.first else { return }
    let payment = Amount(next.payment)
    let account = try get(loan.account, in: API.Account.collection)
    guard account.available.minorUnits >= payment.minorUnits else {
      try notify(
        "payment_missed", topic: .payments, subject: loan.name, amount: payment,
        path: ["loans", id])
      return try schedule(.instalment, id, at: now + .days(1))
    }
    try post("loan", payment, from: .account(loan.account), to: loan.party)
    loan.balance = Amount(next.balance)
    loan.paid += 1
    try save(loan)
  }
}

extension Problem {
  fileprivate static let moreThanOwed: Problem = Problem(
    "over_balance",
    en: "That is more than is owed.",
    de: "Das ist mehr als die Restschuld.",
    ar: "هذا أكثر من المبلغ المستحق.")
}
