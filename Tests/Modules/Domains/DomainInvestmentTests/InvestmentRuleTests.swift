import DomainInvestment
import DomainMoney
import Foundation
import Localization
import Primitives
import Testing

struct InvestmentRuleTests {
  private func dollars(cents: Int64) -> Money { Money(minorUnits: cents, .usd) }

  @Test(arguments: [(500_000, 1001, 501), (1, 100, 0), (2_500_000, 200, 500)])
  func aValueIsRoundedToTheCent(millionths: Int64, price: Int64, value: Int64) throws {
    let units = Units(millionths: millionths)
    #expect(try units.value(at: dollars(cents: price)) == dollars(cents: value))
  }

  @Test func aValueThatDoesNotFitThrows() {
    #expect(throws: MoneyError.overflow) {
      try Units(millionths: .max).value(at: dollars(cents: .max))
    }
  }

  @Test func unitsHaveSixPlaces() throws {
    let german = try #require(LocaleID("de_DE"))
    let units = try Units(typed: "1,5", locale: german)
    #expect(units == Units(millionths: 1_500_000))
    #expect(units > Units(millionths: 1_499_999))
    #expect(units.formatted(german) == "1,5")
    #expect(Units(decimalString: "0.0000001") == nil)
    #expect(Units(decimalString: "1.50000000") == Units(millionths: 1_500_000))
    #expect(throws: AmountError.tooManyDecimals(allowed: 6)) {
      try Units(typed: "0.0000001", locale: .standard)
    }
  }

  @Test func unitsAreADecimalStringInJSON() throws {
    let units = Units(millionths: 25_500_000)
    #expect(try JSON.encode(units).text == #""25.500000""#)
    #expect(try JSON.decode(Units.self, from: #""25.5""#.data) == units)
  }

  @Test func aLossIsANegativeGain() throws {
    let performance = try Performance(value: dollars(cents: 750), cost: dollars(cents: 1000))
    #expect(performance.gain == dollars(cents: -250))
    #expect(performance.change == Ratio(decimalString: "-0.25"))
  }

  @Test func whatCostNothingHasNoChange() throws {
    #expect(try Performance(value: dollars(cents: 1), cost: .zero(.usd)).change == nil)
  }
}
