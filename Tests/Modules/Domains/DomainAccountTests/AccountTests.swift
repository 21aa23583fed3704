import DomainAccount
import DomainMoney
import Forms
import Foundation
import Localization
import Primitives
import TestKit
import Testing

struct AccountTests {
  @Test(arguments: [
    (-1, Transaction.Status.booked, Transaction.Category.dining, true), (1, .booked, .dining, false),
    (-1, .pending, .dining, false), (-1, .booked, .transfer, false),
  ])
  func onlyABookedPaymentToSomeoneElseIsDisputable(
    cents: Int64, status: Transaction.Status, category: Transaction.Category, expected: Bool
  ) {
    let item = Transaction(
      id: "1", day: Day(.distantPast), counterparty: "Kiosk", amount: Money(minorUnits: cents, .usd), status: status,
      category: category, reference: "A")
    #expect(item.isDisputable == expected)
  }

  @Test func aFormTakesOnlyAnAccountInTheNeededCurrency() throws {
    let euro = try #require(Currency("EUR"))
    let account = try Account.sample("main", holding: "1")
    let input = FormInput("main")
    #expect(try input.account(\.self, among: [account], in: .usd) == account)
    let error = #expect(throws: InputError.self) {
      try input.account(\.self, among: [account], in: euro)
    }
    #expect(error?.cause as? AccountProblem == .wrongCurrency(needed: euro))
  }

  @Test func anExchangeCostsItsFeeOnTopIfThatIsInTheSentCurrency() throws {
    let euro = try #require(Currency("EUR"))
    let exchange = { (fee: Money) in
      CurrencyExchange(
        sent: Money(minorUnits: 1000, .usd), received: Money(minorUnits: 2000, euro), rate: Ratio(2), fee: fee)
    }
    #expect(exchange(Money(minorUnits: 50, .usd)).total == Money(minorUnits: 1050, .usd))
    #expect(exchange(Money(minorUnits: 50, euro)).total == nil)
  }

  @Test func anAccountWithNoNicknameGoesByItsProduct() throws {
    let account = try Account.sample("main", holding: "1")
    #expect(account.name == "main")
  }

  @Test func aRefusedAccountNamesTheCurrencyThatIsNeeded() {
    #expect(AccountProblem.wrongCurrency(needed: .usd).explanation(.standard).contains("USD"))
  }

  @Test func anAccountShowsNothingOfItselfWhenPrinted() throws {
    let account = try Account.sample("main", holding: "1")
    #expect("\(account)" == "<redacted>")
  }
}
