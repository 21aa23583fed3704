import DomainAccount
import DomainMoney
import DomainPayment
import Forms
import Foundation
import Localization
import Operations
import Primitives
import ServiceErrors
import TestKit
import Testing

@MainActor
struct ExchangeInputTests {
  private let euro: Currency

  init() throws { euro = try #require(Currency("EUR")) }

  private func amount(_ text: String, side: AmountDraft.Side) throws -> Money {
    var draft = AmountDraft(text)
    draft.side = side.rawValue
    return try FormInput(draft).amount(\.self, sending: .usd, receiving: euro, locale: .standard)
  }

  @Test(arguments: [
    ("5", AmountDraft.Side.sent, "USD"), ("5", .received, "EUR"), ("5 eur", .sent, "EUR"), ("$5", .received, "USD"),
  ])
  func aTypedCurrencyWinsOverTheChosenSide(text: String, side: AmountDraft.Side, code: String) throws {
    #expect(try amount(text, side: side).currency.code == code)
  }

  @Test(arguments: ["£5", "5 CHF", "five"])
  func anythingElseIsRefused(text: String) {
    #expect(throws: InputError.self) { try amount(text, side: .sent) }
  }

  @Test func aQuoteMustBeForTheAmountAndCoveredWithItsFee() async throws {
    let exchange = CurrencyExchange(
      sent: try .sample("10"), received: try .sample("20", euro), rate: Ratio(2), fee: try .sample("1"))
    let offered = ExchangeQuote(id: "quote", exchange: exchange, expiresAt: .distantFuture)
    func quote(for amount: Money, holding balance: String) async throws -> ExchangeQuote {
      try await FormInput("").quote(for: amount, from: .sample("main", holding: balance), at: \.self) { offered }
    }
    #expect(try await quote(for: exchange.received, holding: "11") == offered)
    await #expect(throws: InputError.self) { try await quote(for: exchange.sent, holding: "10.99") }
    await #expect(throws: InputError.self) { try await quote(for: .sample("20"), holding: "99") }
  }
}

@MainActor
struct ScheduledPaymentChangeTests {
  private func change(_ status: ScheduledPayment.Status, next: String, date: String) throws -> ScheduledPaymentChange {
    let payment = ScheduledPayment(
      id: "rent", recipient: "Landlord", amount: try .sample("5"), frequency: .once, next: try #require(Day(iso: next)),
      status: status)
    var draft = ScheduledPaymentDraft(payment, locale: .standard)
    draft.timing.date = date
    let useCase = ChangeScheduledPaymentUseCase { _ in .succeeding(with: Nothing()) }
    return try useCase.execute(draft, given: payment, .sample).order
  }

  @Test func theSameDayInAnyFormLeavesTheScheduleAlone() throws {
    #expect(try change(.active, next: "2027-01-15", date: "1/15/2027").schedule == nil)
    #expect(try change(.active, next: "2027-01-15", date: "2027-03-01").schedule?.start == Day(iso: "2027-03-01"))
  }

  @Test(arguments: ["2027-01-10", "2027-01-15", ""])
  func aMissedPaymentNeedsADayInTheFuture(date: String) {
    #expect(throws: InputError.self) { try change(.missed, next: "2027-01-10", date: date) }
  }
}
