import Localization
import Testing

struct StringsTests {
  private struct Sample: Strings {
    let locale: LocaleID

    func form(_ count: Int) -> String {
      plural(
        count, en: TwoForms(one: "one", other: "other"), de: TwoForms(one: "eins", other: "viele"),
        ar: SixForms(zero: "zero", one: "one", two: "two", few: "few", many: "many", other: "other"))
    }
  }

  @Test(arguments: [
    ("de", "de"), ("DE-ch", "de_CH"), ("ar_EG.UTF-8", "ar_EG"), ("de_DE@euro", "de_DE"), ("zh-Hans-CN", "zh_CN"),
    ("C.UTF-8", "en_US"),
    ("", nil), ("german", nil), ("de_", nil), ("1a", nil),
  ])
  func aLocaleIsReadAsPeopleWriteIt(identifier: String, expected: String?) {
    #expect(LocaleID(identifier)?.description == expected)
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
