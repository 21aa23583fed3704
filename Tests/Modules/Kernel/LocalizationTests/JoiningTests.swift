import Localization
import Testing

struct JoiningTests {
  @Test(arguments: AppLanguage.all)
  func valuesAreIsolatedOnlyFromRightToLeft(language: AppLanguage) throws {
    let locale = try #require(LocaleID(language.id))
    let isolated = "\u{200F}\u{2068}USD\u{2069} · \u{2068}12\u{2069}"
    #expect(locale.joined(["USD", "12"]) == (language.isRightToLeft ? isolated : "USD · 12"))
    #expect(locale.joined(["USD"]) == "USD")
  }
}
