import Branding
import DomainAccount
import DomainMoney
import DomainPayment
import Forms
import Foundation
import Localization
import Primitives
import TestKit
import Testing

struct PaymentRuleTests {
  private struct Draft {
    var amount: String = ""
    var timing: TimingDraft = TimingDraft()
  }

  /// Today is 15 January 2027.
  private func schedule(on date: String, _ frequency: Schedule.Frequency) throws(InputError) -> Schedule? {
    var draft = Draft()
    draft.timing.date = date
    draft.timing.frequency = frequency.rawValue
    return try FormInput(draft).schedule(\.timing, .sample)
  }

  @Test func theStepUpLimitIsWrittenAsANumberWithNoCurrency() throws {
    let written = Brand.stepUpLimit(in: try #require(LocaleID("en_US")))
    #expect(Decimal(string: written.replacing(",", with: "")) == Brand.stepUpLimit)
  }

  @Test(arguments: [
    (Schedule.Frequency.once, ["2027-01-31"]),
    (.weekly, ["2027-01-31", "2027-02-07", "2027-02-14"]),
    (.monthly, ["2027-01-31", "2027-02-28", "2027-03-31"]),
  ])
  func aSeriesCountsFromItsStart(frequency: Schedule.Frequency, days: [String]) throws {
    let schedule = Schedule(start: try #require(Day(iso: "2027-01-31")), frequency: frequency)
    #expect((0..<3).compactMap(schedule.day).map(\.description) == days)
  }

  @Test func aSinglePaymentTodayHasNoSchedule() throws {
    #expect(try schedule(on: "", .once) == nil)
    #expect(try schedule(on: "2027-01-15", .once) == nil)
    #expect(try schedule(on: "2029-01-15", .weekly)?.start == Day(iso: "2029-01-15"))
  }

  @Test(arguments: [
    ("", PaymentProblem.notInTheFuture), ("2027-01-14", .notInTheFuture), ("2029-01-16", .tooFarAhead),
  ])
  func aSeriesStartsWithinTwoYears(date: String, problem: PaymentProblem) {
    let error = #expect(throws: InputError.self) { try schedule(on: date, .monthly) }
    #expect(error?.cause as? PaymentProblem == problem)
    #expect(error?.keyPath == \Draft.timing.date)
  }

  @Test func anAccountCoversUpToWhatIsAvailableInItsCurrency() throws {
    let input = FormInput(Draft())
    let account = try Account.sample("main", holding: "100")
    try input.checkFunds(of: account, for: .sample("100"), at: \.amount)
    let euros = try Money.sample("1", #require(Currency("EUR")))
    for amount in [try Money.sample("100.01"), euros] {
      let error = #expect(throws: InputError.self) {
        try input.checkFunds(of: account, for: amount, at: \.amount)
      }
      #expect(error?.cause as? PaymentProblem == .insufficientFunds)
    }
  }

  @Test func stepUpBeginsAboveTheBrandsLimit() throws {
    #expect(try !Money.sample("\(Brand.stepUpLimit)").needsStepUp)
    #expect(try Money.sample("\(Brand.stepUpLimit + Decimal(1) / 100)").needsStepUp)
  }
}
