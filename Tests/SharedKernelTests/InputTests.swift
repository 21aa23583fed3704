import DomainMoney
import DomainPayment
import SharedKernel
import Testing

struct InputTests {
  private func field(of check: () throws -> Any?) -> String? {
    #expect(throws: InputError.self) { try check() }?.field
  }

  @Test func aReleasedCheckNamesItsFieldByID() {
    #expect(field { try Input.text("", at: "name", limit: 5) } == "name")
    #expect(field { try Input.amount("x", .usd, locale: .standard) } == "amount")
    #expect(field { try checking("iban") { () throws(IBAN.Problem) in try IBAN(typed: "x") } } == "iban")
  }

  @Test(arguments: [("never", "once", "date"), ("2020-01-01", "once", "date"), ("", "daily", "repeat")])
  func aScheduleNamesItsReleasedFields(date: String, frequency: String, expected: String) throws {
    var timing = TimingDraft()
    timing.date = date
    timing.frequency = frequency
    let context = InputContext(locale: .standard, today: try #require(Day(iso: "2027-01-31")))
    #expect(field { try timing.schedule(context) } == expected)
  }
}
