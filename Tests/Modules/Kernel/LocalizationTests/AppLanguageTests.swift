import Foundation
import Localization
import Testing

/// These hold for any list of languages in modules.yaml.
struct AppLanguageTests {
  @Test(arguments: AppLanguage.all)
  func aListedLanguageServesItsOwnLocale(language: AppLanguage) throws {
    let locale = try #require(LocaleID(language.id))
    #expect(locale.appLanguage == language)
    #expect(locale.isRightToLeft == ["ar", "ckb", "fa", "he", "ps", "ur"].contains(locale.languageCode))
  }

  @Test func anUnlistedLanguageIsShownInTheSourceLanguage() throws {
    // Yiddish runs right to left, but the text that stands in for it keeps its own direction.
    let locale = try #require(LocaleID("yi"))
    #expect(locale.appLanguage == .source)
    #expect(locale.isRightToLeft == AppLanguage.source.isRightToLeft)
  }

  @Test func eachLanguageHasItsOwnName() {
    let names = ["en": "English", "de": "Deutsch", "ar": "العربية"]
    #expect(Set(AppLanguage.all.map(\.nativeName)).count == AppLanguage.all.count)
    #expect(AppLanguage.all.allSatisfy { names[$0.id, default: $0.nativeName] == $0.nativeName })
  }

  @Test func aLocaleKeepsItsScript() {
    #expect(LocaleID("zh-hant-TW")?.foundation.identifier == "zh_Hant_TW")
    #expect(LocaleID("sr_RS.UTF-8@latin")?.foundation.language.script == .latin)
  }

  @Test(
    .enabled(if: AppLanguage.all.contains { $0.id == "en" }),
    arguments: [
      ("en_AU", ["en", "en-001", "de"], "en-001"), ("en_DE", ["en", "en-001", "en-150"], "en-150"),
      ("en_US", ["en", "en-001"], "en"), ("en_US", ["de", "en-GB"], "en-GB"), ("en_US", ["de"], nil),
    ] as [(String, Set<String>, String?)])
  func aServersTextIsChosenByTheCustomersRegion(
    identifier: String,
    tags: Set<String>,
    expected: String?
  ) throws {
    #expect(try #require(LocaleID(identifier)).bestLanguage(among: tags) == expected)
  }
}
