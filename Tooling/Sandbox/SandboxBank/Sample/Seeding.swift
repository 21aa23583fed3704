import CoreStorage
import DomainInvestment
import DomainMoney
import Foundation
import LinuxCrypto
import SharedKernel

private struct Merchant {
  static let all: [Merchant] = [
    Merchant("Corner Grocer", "groceries", 800...9500), Merchant("Greenfield Market", "groceries", 1500...14000),
    Merchant("Café Aroma", "dining", 350...1400), Merchant("Noodle House", "dining", 1200...4800),
    Merchant("City Transit", "transport", 275...1100), Merchant("Roadside Fuel", "transport", 3000...7000),
    Merchant("Page & Spine Books", "shopping", 900...5200), Merchant("Northside Hardware", "shopping", 600...16000),
    Merchant("Mobile plan", "bills", 3500...3500),
  ]

  let name: String
  let category: String
  let cents: ClosedRange<Int64>

  init(_ name: String, _ category: String, _ cents: ClosedRange<Int64>) {
    self.name = name
    self.category = category
    self.cents = cents
  }
}

extension Desk {
  /// Two customers: `demo`, and `neighbour`, who has the same password and authenticator and fewer products.
  func seed(_ setup: Bank.Setup) throws {
    var chance = SeededGenerator(seed: setup.seed)
    let authenticator = Authenticator(at: self)
    let demo = DemoSignIn(username: "demo", password: "sandbox-" + newDigits(6), totpSecret: authenticator.secret)
    let charter = Charter(
      tokenKey: bank.entropy.bytes(32), signingKey: try SigningKey().pem, epoch: newDigits(6), demo: demo)
    try put(charter, in: Charter.shelf)
    try put(Platform.Flags(), in: Platform.Flags.shelf)
    let password = try PasswordHash(demo.password, at: self)
    for (username, count) in [(demo.username, setup.transactions), ("neighbour", min(setup.transactions, 10))] {
      let customer = Customer(
        id: newID("customer"), username: username, password: password, authenticator: authenticator)
      let desk = try enrol(customer, name: username.capitalized + " Customer", email: username + "@example.com")
      let accounts = try desk.all(Account.shelf)
      try desk.writeHistory(
        of: accounts[0], lines: count, closingAt: 1_200_000 + .random(in: 0..<99_999, using: &chance), &chance)
      try desk.writeHistory(of: accounts[1], lines: 1, closingAt: 2_450_000, &chance)
      guard setup.seedsProducts, username == demo.username else { continue }
      try desk.writeHistory(
        of: desk.openAccount("Travel", kind: "checking", currency: Currency("EUR") ?? .usd), lines: 1,
        closingAt: 86_040, &chance)
      try desk.seedProducts(on: accounts[0], savings: accounts[1], &chance)
    }
  }

  /// Spending at about two lines a day, or more to fit ten years, with income that keeps the balance near its close.
  private func writeHistory(of account: Account, lines: Int, closingAt close: Int64, _ chance: inout SeededGenerator)
    throws
  {
    let currency = account.balance.currency
    var balance: Int64 = 0
    for index in 0..<max(lines, 1) {
      let merchant = chance.pick(Merchant.all)
      let isIncome = index == 0 || index == lines - 1 || index % 30 == 0
      let change =
        !isIncome
        ? -Int64.random(in: merchant.cents, using: &chance)
        : index == 0 && lines > 1
          ? close - 50_000 : index == lines - 1 || lines < 2 ? close - balance : max(close - 50_000 - balance, 1)
      let name = !isIncome ? merchant.name : index == 0 ? "Opening deposit" : "Payroll"
      let past = Desk(bank, owner: owner, at: now - .days(1 + (lines - 1 - index) / max(2, lines / 3650)))
      let (own, other) = (Party.account(account.id), Party.outside(isIncome ? "clearing" : "merchants", name: name))
      let reference = try past.record(
        isIncome ? "deposit" : "purchase", Amount(abs(change), currency), from: change > 0 ? other : own,
        to: change > 0 ? own : other, isHistory: true)
      balance += change
      let line = Transaction(
        id: newID("txn"), day: past.today, counterparty: name, amount: Amount(change, currency),
        category: isIncome ? "income" : merchant.category, reference: reference)
      if lines > 0 { try put(line, in: Transaction.shelf(of: account.id)) }
    }
    try update(account.id, in: Account.shelf) { ($0.balance.minor, $0.available.minor) = (balance, balance) }
  }

  private func seedProducts(on account: Account, savings: Account, _ chance: inout SeededGenerator) throws {
    try seedPayments(from: account, savings: savings)
    try seedInvestments(&chance)
    for article in Article.samples { try put(article, in: Article.shelf) }
    try issueCard("Debit card", on: account.id, status: .active)
    let spare = try issueCard("Online card", on: account.id, status: .inactive)
    try notify("card_issued", topic: "cards", subject: spare.name, path: ["cards", spare.id])
    try put(LoanOffer(), in: LoanOffer.shelf)
    var loan = try draftLoan("Car loan", of: Amount(900_000), months: 36, into: account.id)
    loan.balance.minor -= 150_000
    try open(loan)
    try addPoints(2000, from: "Welcome bonus")
    for line in try database.rows(
      "SELECT body FROM documents WHERE owner = ? AND shelf = ? ORDER BY seq DESC LIMIT 8", owner,
      Transaction.shelf(of: account.id).name,
      read: { try JSON.decode(Transaction.self, from: $0.data(0)) }
    ).reversed() {
      try Desk(bank, owner: owner, at: line.day.start).earnPoints(on: line.amount.negated, at: line.counterparty)
    }
    for (merchant, multiplier) in [("Café Aroma", 5), ("Corner Grocer", 3)] {
      let offer = Rewards.Offer(
        id: newID("offer"), merchant: merchant, multiplier: multiplier, lastDay: today.adding(months: 3))
      try put(offer, in: Rewards.Offer.shelf)
    }
    try update(Profile.id, in: Profile.shelf) { ($0.phone, $0.address) = ("+1 555 0100", "1 Example Street") }
  }

  private func seedPayments(from account: Account, savings: Account) throws {
    let payees = [
      ("Harbour Lettings", "GB82WEST12345698765432", "USD"), ("City Power", "NL91ABNA0417164300", "USD"),
      ("Sprachschule Nord", "DE89370400440532013000", "EUR"),
    ]
    .map { Payee(id: newID("payee"), name: $0.0, iban: $0.1, currency: $0.2) }
    for payee in payees { try put(payee, in: Payee.shelf) }
    try put(
      Bill(
        id: newID("bill"), payee: payees[1].id, title: "Electricity", amount: Amount(8437), due: today.adding(days: 12)),
      in: Bill.shelf)
    let monthly = Timing(start: today.adding(days: 20), frequency: .monthly)
    _ = try StandingOrder.place(
      .payment, Amount(125_000), from: account.id, to: payees[0].id, recipient: payees[0].name, note: "Rent",
      timing: monthly, at: self)
    _ = try StandingOrder.place(
      .transfer, Amount(20_000), from: account.id, to: savings.id, recipient: savings.name, note: nil, timing: monthly,
      at: self)
  }

  private func seedInvestments(_ chance: inout SeededGenerator) throws {
    let funds: [(symbol: String, name: String, cents: Int64, held: Int64)] = [
      ("WRLD", "World Equity Fund", 11_240, 25_500_000), ("BOND", "Government Bond Fund", 4875, 40_000_000),
      ("CLEN", "Clean Energy Fund", 2310, 0),
    ]
    for fund in funds {
      var instrument = Instrument(id: fund.symbol, name: fund.name, prices: [Amount(fund.cents)])
      for _ in 1..<60 { instrument.move(by: .random(in: 0..<1, using: &chance)) }
      try put(instrument, in: Instrument.shelf)
      let units = Units(millionths: fund.held)
      let holding = Holding(
        id: fund.symbol, units: units.decimalString, cost: Amount(try units.value(at: Amount(fund.cents).money)))
      if fund.held > 0 { try put(holding, in: Holding.shelf) }
    }
    try serving("").schedule(.prices, "", at: now + .days(1))
  }
}
