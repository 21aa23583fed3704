import DomainPayment
import Forms
import Localization
import ServiceErrors
import SessionModel
import TestSupport
import Testing

struct IBANTests {
  @Test func anyCaseAndAnySpacesGiveTheSameIBAN() throws {
    #expect(try IBAN(typed: " de89\u{A0}3704 0044\t0532 0130 00\n").grouped == "DE89 3704 0044 0532 0130 00")
  }

  @Test func aMaskShowsTheCountryAndTheLastFourDigits() throws {
    #expect(try IBAN(typed: "DE89370400440532013000").masked == "DE•• •••• 3000")
  }

  @Test(arguments: [
    ("DE89-3704-0044-0532-0130-00", IBAN.Problem.strangeCharacter), ("", .unknownCountry),
    ("XX89370400440532013000", .unknownCountry), ("DE8937040044053201300", .wrongLength(expected: 22)),
    ("DE89370400440532013001", .wrongCheckDigits),
  ])
  func junkIsRefusedWithItsReason(text: String, problem: IBAN.Problem) {
    #expect(throws: problem) { try IBAN(typed: text) }
    #expect(problem.explanation(.standard).contains("IBAN"))
  }

  @Test(.enabled(if: Vectors.arePresent, "the IBAN registry's examples are not beside this checkout"))
  func everyCountrysExamplePassesAndFailsWithADigitChanged() throws {
    for text in try Vectors.rows(of: "iban_examples.tsv").compactMap({ $0["iban"] }) {
      #expect(try IBAN(typed: text).compact == text)
      let changed = text.prefix(3) + (text.dropFirst(3).first == "5" ? "6" : "5") + text.dropFirst(4)
      #expect(throws: IBAN.Problem.wrongCheckDigits) { try IBAN(typed: String(changed)) }
    }
  }
}
