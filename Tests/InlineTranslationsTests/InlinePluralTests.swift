import InlineTranslations
import Localization
import Testing

struct InlinePluralTests {
  private struct Sample: Strings {
    let locale: LocaleID

    func form(_ count: Int) -> String {
      plural(
        count, en: TwoForms(one: "one", other: "other"), de: TwoForms(one: "eins", other: "viele"),
        ar: SixForms(zero: "zero", one: "one", two: "two", few: "few", many: "many", other: "other"))
    }
  }

  @Test(arguments: [
    ("en", [0, 1, 2], ["other", "one", "other"]), ("de_AT", [1, 21], ["eins", "viele"]), ("fr", [1], ["one"]),
    (
      "ar", [0, 1, 2, 3, 10, 11, 99, 100, 102, 103, 111, .min],
      ["zero", "one", "two", "few", "few", "many", "many", "other", "other", "few", "many", "few"]
    ),
  ])
  func pluralsFollowTheLanguage(identifier: String, counts: [Int], expected: [String]) throws {
    #expect(counts.map(Sample(locale: try #require(LocaleID(identifier))).form) == expected)
  }
}
