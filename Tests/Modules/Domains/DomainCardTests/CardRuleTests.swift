import DomainCard
import DomainMoney
import Primitives
import Testing

struct CardRuleTests {
  @Test(arguments: [
    ("1111", true), ("1234", true), ("6789", true), ("4321", true),
    ("2580", false), ("1357", false), ("1212", false), ("1235", false),
  ])
  func aPINThatRepeatsOrCountsIsEasyToGuess(pin: String, isEasy: Bool) {
    #expect(PINPolicy.isEasyToGuess(Secret(pin)) == isEasy)
  }

  @Test(arguments: [(99, true), (100, true), (101, false)])
  func onePaymentIsAtMostTheDailyLimit(cents: Int64, areOrdered: Bool) {
    let limits = CardLimits(
      perPayment: Money(minorUnits: cents, .usd),
      perDay: Money(minorUnits: 100, .usd))
    #expect(limits.areOrdered == areOrdered)
  }

  @Test func limitsInTwoCurrenciesAreNotOrdered() throws {
    let euro = try #require(Currency("EUR"))
    let limits = CardLimits(perPayment: .zero(euro), perDay: Money(minorUnits: 100, .usd))
    #expect(!limits.areOrdered)
  }

  @Test(arguments: [("USD", 1_000_000, true), ("USD", 1_000_001, false), ("JPY", 10_001, false)])
  func theCeilingIsInWholeUnits(code: String, minorUnits: Int64, isWithin: Bool) throws {
    let limit = Money(minorUnits: minorUnits, try #require(Currency(code)))
    #expect(CardLimits(perPayment: limit, perDay: limit).areWithinCeiling == isWithin)
  }
}
