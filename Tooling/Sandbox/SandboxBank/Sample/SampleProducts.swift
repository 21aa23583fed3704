import CoreStorage
import DomainInvestment
import Foundation
import Primitives

extension CustomerStore {
  /// Gives the customer something in every feature.
  func seedProducts(on account: API.Account, savings: API.Account, using random: inout SeededGenerator) throws {
    try seedPayments(from: account, savings: savings)
    try seedInvestments(using: &random)
    for article in API.Article.samples { try put(article, in: API.Article.collection) }
    try issueCard("Debit card", on: account.id, status: .active)
    try issueCard("Online card", on: account.id, status: .inactive)
    try seedLoan(into: account)
    try seedRewards(from: account)
    try update(API.Profile.onlyID, in: API.Profile.collection) { profile in
      profile.phone = "+1 555 0100"
      profile.address = "1 Example Street"
    }
  }

  private func seedPayments(from account: API.Account, savings: API.Account) throws {
    let landlord = try addPayee("Harbour Lettings", iban: "GB82WEST12345698765432", currency: "USD")
    let utility = try addPayee("City Power", iban: "NL91ABNA0417164300", currency: "USD")
    try addPayee("Sprachschule Nord", iban: "DE89370400440532013000", currency: "EUR")
    let bill = API.Bill(
      id: newID("bill"),
      payee: utility.id,
      title: "Electricity",
      amount: Amount(8437),
      due: today.adding(days: 12),
      isPaid: false)
    try put(bill, in: API.Bill.collection)
    let monthly = API.Schedule(start: today.adding(days: 20), frequency: .monthly)
    try placeStandingOrder(
      .payment, Amount(125_000), from: account.id, to: landlord.id,
      named: landlord.name, note: "Rent", on: monthly)
    try placeStandingOrder(
      .transfer, Amount(20_000), from: account.id, to: savings.id,
      named: savings.name, note: nil, on: monthly)
  }

  @discardableResult
  private func addPayee(_ name: String, iban: String, currency: String) throws -> API.Payee {
    let payee = API.Payee(id: newID("payee"), name: name, iban: iban, currency: currency)
    try put(payee, in: API.Payee.collection)
    return payee
  }

  private func seedInvestments(using random: inout SeededGenerator) throws {
    let funds: [(symbol: String, name: String, cents: Int64, millionths: Int64)] = [
      ("WRLD", "World Equity Fund", 11_240, 25_500_000),
      ("BOND", "Government Bond Fund", 4875, 40_000_000),
      ("CLEN", "Clean Energy Fund", 2310, 0),
    ]
    for fund in funds {
      let price = Amount(fund.cents)
      var instrument = API.Instrument(id: fund.symbol, name: fund.name, prices: [price])
      for _ in 1..<60 { instrument.addPrice(using: .random(in: 0..<1, using: &random)) }
      try put(instrument, in: API.Instrument.collection)
      guard fund.millionths > 0 else { continue }
      let units = Units(millionths: fund.millionths)
      let cost = Amount(try units.value(at: price.money))
      let holding = API.Holding(id: fund.symbol, units: units.decimalString, cost: cost)
      try put(holding, in: API.Holding.collection)
    }
    try store(of: "").schedule(.prices, "", at: now + .days(1))
  }

  private func seedLoan(into account: API.Account) throws {
    try put(.personal, in: API.LoanOffer.collection)
    var loan = try draftLoan("Car loan", of: Amount(900_000), months: 36, into: account.id)
    loan.balance.minorUnits -= 150_000
    try save(loan)
  }

  /// A bonus, points for the last eight transactions, and two offers.
  private func seedRewards(from account: API.Account) throws {
    try addPoints(2000, from: "Welcome bonus")
    let sql = "SELECT body FROM documents WHERE owner = ? AND shelf = ? ORDER BY seq DESC LIMIT 8"
    let history = API.Transaction.collection(of: account.id)
    let newest = try database.rows(sql, owner, history.name) {
      try JSON.decode(API.Transaction.self, from: $0.data(0))
    }
    for transaction in newest.reversed() {
      let past = store(at: transaction.day.start)
      try past.earnPoints(on: transaction.amount.negated, at: transaction.counterparty)
    }
    for (merchant, multiplier) in [("Café Aroma", 5), ("Corner Grocer", 3)] {
      let offer = API.Offer(
        id: newID("offer"),
        merchant: merchant,
        multiplier: multiplier,
        lastDay: today.adding(months: 3),
        isActive: false)
      try put(offer, in: API.Offer.collection)
    }
  }
}
