import TestSupport
import Testing

/// Compiles and runs what `sync` writes.
struct GeneratedStringsTests {
  private typealias JSON = CatalogJSON

  private static let awkwardText: String = ##"Say "hi" \ \(exit(1)) """# */ 5% deposit, 100%"##

  private static func catalog() throws -> String {
    var posts = JSON.unit("%#@posts@ by %#@people@")
    posts["substitutions"] = [
      "posts": substitution(1, ["one": "%arg post", "other": "%arg posts"]),
      "people": substitution(2, ["one": "one person", "other": "%arg people"]),
    ]
    var fans = JSON.unit("%#@fans@")
    fans["substitutions"] = ["fans": substitution(1, ["one": "%2$@ fan", "other": "%2$@ fans"])]
    var halfTranslated = JSON.unit("%#@posts@ von %2$lld")
    halfTranslated["substitutions"] = ["posts": substitution(1, ["other": ""])]
    return try JSON.document([
      "title": JSON.entry(["en": "Cards", "de": "Karten", "pt-BR": "Cartões", "zh-Hant": "卡片", "fr": "%@"]),
      "draft": JSON.entry(["en": JSON.unit("Draft"), "de": JSON.unit("Entwurf", state: "new")]),
      "awkward": JSON.entry(["en": awkwardText + "%%\nnext\u{202E}"]).merging(["comment": "a\n*/ b"]) { $1 },
      "pay": JSON.entry(["en": "Pay %@ in %lld days", "de": "In %2$lld Tagen an %1$@"]),
      "rate": JSON.entry(["en": "%1$(rate).2f%% for %2$(in)02d, %3$g", "de": "%.2f%% für %02d, %g"]),
      "unread %lld": JSON.entry([
        "en": JSON.variations("plural", ["zero": "None", "one": "One", "other": "%lld unread"]),
        "ar": JSON.variations("plural", ["two": "two", "few": "few", "other": "other"]),
      ]),
      "cards": JSON.entry(["en": JSON.variations("plural", ["one": "%lld card", "other": "%lld cards"])]),
      "posts": JSON.entry(["en": posts, "de": halfTranslated]),
      "safe": JSON.entry(["en": "100% safe: https://a.example/my%20files%2Fa", "de": "100%ige Sicherheit, %50de"]),
      "fans": JSON.entry(["en": fans, "de": JSON.unit("Fans: %2$@")]),
      "hours": JSON.entry(["en": "%dh %02dm"]),
      "old %@": JSON.entry(["de": "Alt"]).merging(["extractionState": "stale"]) { $1 },
      "tap": JSON.entry([
        "en": JSON.variations("device", ["ipad": "Tap", "other": "Press"]),
        "de": JSON.variations("device", ["mac": "Klicken", "other": ""]),
      ]),
      "Send %@ now?": [:],
      "default": [:],
      "self": [:],
      "2FA isn't on": [:],
      "URLScheme": [:],
      "Überblick": [:],
      "cancel": [:],
      "Cancel": [:],
      "Cancel…": [:],
      "Cancel %@": [:],
      "catalogLocale": [:],
      "": [:],
      "…": [:],
    ])
  }

  private static func substitution(
    _ position: Int,
    _ forms: [String: String]
  ) -> [String: Any] {
    let argument: [String: Any] = ["argNum": position, "formatSpecifier": "lld"]
    return JSON.variations("plural", forms).merging(argument) { $1 }
  }

  @Test func theCompilerBuildsAccessorsThatGiveTheirText() throws {
    let expected: KeyValuePairs<String, String> = [
      #"CardsStrings.languages"#: #"["en", "de", "de-CH", "ar", "pt-BR", "zh-Hant"]"#,
      #"strings("de_AT").title"#: "Karten",
      #"strings("de_CH").title"#: "Karten",
      #"strings("pt_PT").title"#: "Cartões",
      #"strings("zh_TW").title"#: "卡片",
      #"strings("ar").title"#: "Cards",
      #"strings("fr_FR").title"#: "Cards",
      #"strings("de").draft"#: "Draft",
      #"english.awkward.split(separator: "\n")[0]"#: Self.awkwardText + "%",
      #"english.awkward.hasSuffix("\nnext\u{202E}")"#: "true",
      #"english.pay("%@", 1200)"#: "Pay %@ in 1,200 days",
      #"strings("de").pay("Kim", 1200)"#: "In 1.200 Tagen an Kim",
      #"strings("de").rate(rate: 1.5, in: 3, 0.25)"#: "1,50% für 03, 0,25",
      #"[0, 1, 2].map(english.unread)"#: #"["None", "One", "2 unread"]"#,
      #"[2, 3, 11, .min].map(strings("ar").unread)"#: #"["two", "few", "other", "few"]"#,
      // The fallback keeps the plural rule of its own language, in which 0 is not `one`.
      #"strings("pt_BR").cards(0)"#: "0 cards",
      #"english.posts(1, 2)"#: "1 post by 2 people",
      #"english.posts(2, 1)"#: "2 posts by one person",
      #"strings("de").posts(1, 2)"#: "1 post by 2 people",
      #"english.safe"#: "100% safe: https://a.example/my%20files%2Fa",
      #"strings("de").safe"#: "100%ige Sicherheit, %50de",
      #"strings("de").fans(1200, "1,2k")"#: "Fans: 1,2k",
      #"english.hours(1, 5)"#: "1h 05m",
      #"strings("de").old("a")"#: "old a",
      #"strings("de").tap"#: "Press",
      #"english.tap"#: "Press",
      #"onPad.tap"#: "Tap",
      #"english.sendNow("it")"#: "Send it now?",
      #"[english.default, english.selfText, english.catalogLocaleText]"#: #"["default", "self", "catalogLocale"]"#,
      #"english.text2FAIsntOn + english.urlScheme + english.überblick"#: "2FA isn't onURLSchemeÜberblick",
      #"[english.cancel, english.cancel3019, english.cancel9685]"#: #"["cancel", "Cancel", "Cancel…"]"#,
      #"english.cancel("it")"#: "Cancel it",
    ]
    let setup = """
      func strings(_ identifier: String) -> CardsStrings { CardsStrings(locale: Locale(identifier: identifier)) }
      let english = strings("en_US")
      var onPad = english
      onPad.catalogDevice = .ipad

      """
    let languages = "en, de, de-CH, ar, pt-BR, zh-Hant"
    let repo = try ScratchFolder.repository(languages: languages, catalog: Self.catalog())
    let prints = expected.map { "print(\($0.key))\n" }
    let lines = try repo.output(of: setup + prints.joined())
    #expect(lines == expected.map(\.value))
  }
}
