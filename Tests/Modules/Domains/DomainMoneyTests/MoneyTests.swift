import BankTestKit
import Forms
import Foundation
import Localization
import Primitives
import ServiceErrors
import SessionModel
import TestSupport
import Testing

@testable import DomainMoney

struct MoneyTests {
  private static func amountCases() throws -> [String] {
    let table = try Project.text(of: "Tests/Fixtures/amounts.tsv")
    return table.split(separator: "\n").dropFirst().map(String.init)
  }

  @Test func aRatioIsWrittenAsAPercentage() throws {
    let ratio = try #require(Ratio(decimalString: "0.0825"))
    #expect(ratio.percent(try #require(LocaleID("en_US"))) == "8.25%")
  }

  @Test(arguments: try amountCases())
  func aTypedAmountIsReadOrRefused(line: String) throws {
    let cells = line.split(separator: "\t", omittingEmptySubsequences: false).map(String.init)
    let (locale, currency) = (try #require(LocaleID(cells[0])), try #require(Currency(cells[1])))
    #expect((try? Money(typed: cells[2], currency, locale: locale))?.minorUnits == Int64(cells[3]))
  }

  @Test(arguments: ["en_US", "de_DE", "de_CH", "fr_FR", "en_IN", "ar", "ar_EG"], ["USD", "EUR", "JPY", "KWD", "IQD"])
  func whatIsShownCanBeTypedBack(identifier: String, code: String) throws {
    let (locale, currency) = (try #require(LocaleID(identifier)), try #require(Currency(code)))
    var chance = SeededGenerator(seed: 1)
    for digits in 0..<17 {
      let amount = Money(minorUnits: 1 + Int64(chance.next() >> 1) % (1 << (digits * 3 + 1)), currency)
      #expect(try Money(typed: amount.formatted(locale), currency, locale: locale) == amount)
      #expect(try Money(typed: amount.typed(locale), currency, locale: locale) == amount)
    }
  }

  @Test func arithmeticThrowsAndNeverTraps() throws {
    let (most, euro) = (Money(minorUnits: .max, .usd), Money(minorUnits: 1, try #require(Currency("EUR"))))
    #expect(throws: MoneyError.overflow) { try most.adding(most) }
    #expect(throws: MoneyError.overflow) { try most.multiplied(by: 2) }
    #expect(throws: MoneyError.mixedCurrencies) { try most.subtracting(euro) }
    #expect(throws: MoneyError.mixedCurrencies) { try most.exceeds(euro) }
    #expect(Money(minorUnits: .min, .usd).decimalString == "-92233720368547758.08")
    #expect("\(most)" == "<redacted>")
  }

  @Test(arguments: ["1.001", "1.0001", "1.00010", "1.00.0", "1e3", "", "1.", ".5", "+1", "92233720368547758.08"])
  func theWireTakesOnlyPlainDecimals(text: String) {
    #expect(throws: DecodingError.self) {
      try JSON.decode(Money.self, from: JSON.encode(["amount": text, "currency": "USD"]))
    }
  }

  @Test(arguments: [
    ("USD", "-8.45000", "-8.45"), ("JPY", "1200.00", "1200"), ("KWD", "001.2500", "1.250"),
    ("USD", "8.450000000000000000000000", "8.45"), ("XAU", "0.1000000000", "0.10000000"),
  ])
  func anAmountThatIsPaddedWithZerosIsRead(code: String, amount: String, expected: String) throws {
    let json = try JSON.encode(["amount": amount, "currency": code])
    #expect(try JSON.decode(Money.self, from: json).decimalString == expected)
  }

  @Test func aRateThatIsPaddedWithZerosIsRead() {
    #expect(Ratio(decimalString: "0.250000000000") == Ratio(Decimal(1) / 4))
  }

  @Test(arguments: [
    ("BGN", "-12.50", "-12.50"), ("HRK", "7", "7.00"), ("XAU", "0.1234", "0.1234"), ("QQQ", "1.5", "1.50"),
  ])
  func anAmountInACurrencyThatIsNotCurrentIsReadExactly(code: String, amount: String, expected: String) throws {
    let money = try JSON.decode(Money.self, from: JSON.encode(["amount": amount, "currency": code]))
    #expect(money.currency.code == code)
    #expect(money.decimalString == expected)
    #expect(try JSON.decode(Money.self, from: JSON.encode(money)) == money)
    #expect(Currency(code) == nil, "nothing new can be paid in it")
  }

  @Test(arguments: AppLanguage.all)
  func everyRefusalHasItsOwnWords(language: AppLanguage) throws {
    let errors: [AmountError] = [
      .missing, .notANumber, .unclearSeparator(point: "."), .tooManyDecimals(allowed: 0), .tooManyDecimals(allowed: 2),
      .notAboveZero, .tooLarge, .anotherCurrency(.usd),
    ]
    let locale = try #require(LocaleID(language.id))
    #expect(Set(errors.map { $0.explanation(locale) }).count == errors.count)
  }

  @Test(.enabled(if: Vectors.arePresent, "the ISO 4217 table is not beside this checkout"))
  func everyCurrencyHasItsMinorUnit() throws {
    for row in try Vectors.rows(of: "iso4217_minor_units.tsv") {
      #expect(row["code"].flatMap(Currency.init)?.decimals == row["minor_units"].flatMap { Int($0) }, "\(row)")
    }
  }
}
